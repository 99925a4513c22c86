// Calls each function of the C API, rightly and wrongly.

#include "ptx2ir/library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <threads.h>

static const char scale_ptx[] =
    ".version 8.0 .target sm_80 .address_size 64\n"
    ".extern .global .s32 factor;\n"
    ".extern .func (.param .b32 r) vprintf(.param .b64 f, .param .b64 a);\n"
    ".global .b8 greeting[4] = {104, 105, 10, 0};\n"
    ".entry scale(.param .u64 data, .param .align 8 .b8 unused[24]) {\n"
    "  .reg .b64 a; .reg .b32 i, x, f;\n"
    "  ld.param.u64 a, [data]; mov.u32 i, %tid.x; mad.wide.u32 a, i, 4, a;\n"
    "  ld.global.s32 x, [a];\n"
    "  ld.global.s32 f, [factor]; mul.lo.s32 x, x, f; st.global.s32 [a], x;\n"
    "}\n"
    ".entry greet() {\n"
    "  .reg .b64 a; .reg .b32 r;\n"
    "  cvta.global.u64 a, greeting; call (r), vprintf, (a, 0);\n"
    "}\n"
    ".entry spin() {\n"
    "  .reg .b32 f; .reg .pred p;\n"
    "  again: atom.global.add.s32 f, [factor], 2; setp.ne.s32 p, f, 0;\n"
    "  @p bra again;\n"
    "}\n";
static const char factor_ptx[] = ".version 8.0 .target sm_80 .address_size 64\n"
                                 ".visible .global .s32 factor = 3;\n";

static void check(int holds, int line) {
  if (holds)
    return;
  fprintf(stderr, "line %d fails\n", line);
  for (size_t i = 0; ptx2ir_get_message(i); ++i)
    fputs(ptx2ir_get_message(i)->printed, stderr);
  exit(1);
}
#define CHECK(condition) check(condition, __LINE__)
#define DONE(call) CHECK((call) == PTX2IR_DONE)
#define FAILS(call, result, words)                                             \
  CHECK((call) == (result) && strstr(ptx2ir_get_message(0)->text, words))
#define REFUSED(call, words) FAILS(call, PTX2IR_BAD_REQUEST, words)
#define OPTIONS(...) &(ptx2ir_options){sizeof(ptx2ir_options), __VA_ARGS__}
#define RUN_OPTIONS(...)                                                       \
  &(ptx2ir_run_options){sizeof(ptx2ir_run_options), __VA_ARGS__}
#define LAUNCH(threads, ...)                                                   \
  &(ptx2ir_launch_config){                                                     \
      sizeof(ptx2ir_launch_config), {1, 1, 1}, {threads, 1, 1}, __VA_ARGS__}

static void test_reading(void) {
  ptx2ir_program *program = (ptx2ir_program *)&program;
  ptx2ir_source source = {"bad.ptx", ".version 8.0 .target sm_80\n  }}}", 30};
  CHECK(ptx2ir_read(&source, 1, &program) == PTX2IR_BAD_INPUT && !program);
  const ptx2ir_message *m = ptx2ir_get_message(0);
  CHECK(!strcmp(m->level, "error") && !strcmp(m->file, "bad.ptx"));
  CHECK(m->line == 2 && m->column == 3 && !strcmp(m->source_line, "  }"));
  CHECK(strstr(m->printed, "bad.ptx:2:3: error: ") == m->printed);
  CHECK(strstr(m->json, "\"line\":2") && !*m->kind);

  REFUSED(ptx2ir_read(NULL, 1, &program), "sources is null");
  REFUSED(ptx2ir_read(&source, 1, NULL), "program is null");
  REFUSED(ptx2ir_read(&source, 0, &program), "no input");
  REFUSED(ptx2ir_read(&(ptx2ir_source){NULL, NULL, 5}, 1, &program), "bytes");
  ptx2ir_free_program(NULL);
}

static void test_kernels(const ptx2ir_program *program) {
  const ptx2ir_kernel_info *k = ptx2ir_get_kernel(program, 0);
  CHECK(!strcmp(k->name, "scale") && k->parameter_count == 2);
  CHECK(!strcmp(k->signature, "scale(.u64 data, .b8 unused[24])"));
  const ptx2ir_parameter_info *p = ptx2ir_get_parameter(program, 0, 1);
  CHECK(!strcmp(p->name, "unused") && !strcmp(p->type, "b8"));
  CHECK(p->size == 24 && p->align == 8 && p->is_array);
  CHECK(!ptx2ir_get_kernel(program, 3) && !ptx2ir_get_kernel(NULL, 0));
  CHECK(!ptx2ir_get_parameter(program, 0, 2));
  CHECK(!ptx2ir_get_parameter(program, 3, 0));
}

static void test_translating(ptx2ir_program *program) {
  const char *names[] = {"scale", NULL};
  char *out;
  size_t size;
  DONE(ptx2ir_translate(program,
                        OPTIONS(PTX2IR_REMARKS, PTX2IR_O0, .simt = "thread",
                                .kernels = names, .kernel_count = 1),
                        &out, &size));
  CHECK(strlen(out) == size && strstr(out, "@scale_kernel"));
  CHECK(!strstr(out, "greet") && !ptx2ir_get_message(1));
  const ptx2ir_message *m = ptx2ir_get_message(0);
  CHECK(!strcmp(m->kind, "per-thread") && !strcmp(m->kernel, "scale"));
  ptx2ir_free_output(out);

  ptx2ir_program *neutral;
  ptx2ir_instance *instance;
  DONE(ptx2ir_translate(program, OPTIONS(.emit = "neutral-bc"), &out, &size));
  DONE(ptx2ir_read(&(ptx2ir_source){NULL, out, size}, 1, &neutral));
  ptx2ir_free_output(out);
  DONE(ptx2ir_translate(neutral, OPTIONS(.target = "riscv64", .emit = "obj"),
                        &out, NULL));
  CHECK(!memcmp(out, "\177ELF", 4) && !ptx2ir_get_message(0));
  ptx2ir_free_output(out);
  REFUSED(ptx2ir_load(neutral, NULL, &instance), "neutral IR");
  ptx2ir_free_program(neutral);

  const struct {
    const ptx2ir_options *options;
    const char *words;
  } wrong[] = {{&(ptx2ir_options){0}, "size is 0"},
               {&(ptx2ir_options){1000}, "size is 1000"},
               {OPTIONS(.flags = 16), "unknown bit"},
               {OPTIONS(.opt = PTX2IR_O3 + 1), "0 to 3"},
               {OPTIONS(.emit = "exe"), "exe not in"},
               {OPTIONS(.target = "vax"), "unknown target"},
               {OPTIONS(.block = {32}), "at least one"},
               {OPTIONS(.kernel_count = 1), "lacks a name"},
               {OPTIONS(.kernels = names, .kernel_count = 2), "lacks a name"}};
  for (size_t i = 0; i != sizeof wrong / sizeof *wrong; ++i) {
    REFUSED(ptx2ir_translate(program, wrong[i].options, &out, &size),
            wrong[i].words);
    CHECK(!out && !size);
  }
  REFUSED(ptx2ir_translate(NULL, NULL, &out, &size), "program is null");
  REFUSED(ptx2ir_translate(program, NULL, NULL, &size), "output is null");
}

static void keep(void *context, const char *text, size_t size) {
  memcpy(context, text, size);
}

static int stop(void *context) { return ++*(int *)context; }

static void test_running(ptx2ir_instance *instance, const char *backend) {
  int data[4] = {1, 2, 3, 4}, *address = data;
  char unused[24] = {0}, printed[8] = {0};
  void *args[] = {&address, unused}, *factor;
  ptx2ir_buffer buffer = {"data", data, sizeof data};
  const ptx2ir_run_options *how = RUN_OPTIONS(backend, NULL, &buffer, 1);

  size_t size;
  DONE(ptx2ir_get_variable(instance, "factor", &factor, &size));
  CHECK(size == 4);
  *(int *)factor = 7;
  FAILS(ptx2ir_run(instance, "scale", LAUNCH(1, .args = args),
                   RUN_OPTIONS(backend, "memory")),
        PTX2IR_FAULTED, "read of 4 bytes");
  CHECK(ptx2ir_get_message(0)->line == 8);
  data[0] = 1;
  DONE(ptx2ir_run(instance, "scale", LAUNCH(3, .args = args), how));
  CHECK(data[0] == 7 && data[1] == 14 && data[2] == 21 && data[3] == 4);
  DONE(ptx2ir_run(instance, "scale", LAUNCH(1, .args = args, .cluster = {1}),
                  RUN_OPTIONS(backend, "all", &buffer, 1)));
  CHECK(data[0] == 49);

  DONE(ptx2ir_run(instance, "greet",
                  LAUNCH(1, .print = keep, .print_context = printed), how));
  CHECK(!strcmp(printed, "hi\n"));
  int asked = 0;
  FAILS(ptx2ir_run(instance, "spin",
                   LAUNCH(1, .should_stop = stop, .stop_context = &asked), how),
        PTX2IR_STOPPED, "");
  CHECK(asked == 1);
  REFUSED(ptx2ir_run(instance, "scale", LAUNCH(1, .args = NULL), how),
          "arguments");
  REFUSED(ptx2ir_run(instance, "greet", LAUNCH(0, .args = NULL), how), "block");
}

static int greet(void *instance) {
  char printed[8];
  return ptx2ir_run(instance, "greet",
                    LAUNCH(1, .print = keep, .print_context = printed), NULL);
}

static int greet_from_another_thread(void *instance) {
  thrd_t other;
  int result;
  CHECK(thrd_create(&other, greet, instance) == thrd_success);
  CHECK(thrd_join(other, &result) == thrd_success && result == PTX2IR_DONE);
  return 1;
}

static void test_launching_beside_the_simulator(ptx2ir_instance *instance) {
  DONE(greet(instance));
  CHECK(ptx2ir_run(instance, "spin",
                   LAUNCH(1, .should_stop = greet_from_another_thread,
                          .stop_context = instance),
                   RUN_OPTIONS("sim")) == PTX2IR_STOPPED);
}

static void test_wrong_launches(ptx2ir_instance *instance) {
  const ptx2ir_launch_config *one = LAUNCH(1, .args = NULL);
  void *address;
  REFUSED(ptx2ir_get_variable(instance, "factr", &address, NULL), "'factor'");
  REFUSED(ptx2ir_get_variable(instance, NULL, &address, NULL), "name is null");
  REFUSED(ptx2ir_run(NULL, "greet", one, NULL), "instance is null");
  REFUSED(ptx2ir_run(instance, NULL, one, NULL), "choose a kernel");
  REFUSED(ptx2ir_run(instance, "greet", NULL, NULL), "config is null");
  REFUSED(ptx2ir_run(instance, "greet", LAUNCH(1, .flags = 2), NULL), "bit");
  REFUSED(ptx2ir_run(instance, "greet", LAUNCH(1, .stack_bytes = 1), NULL),
          "stack_bytes");
  REFUSED(ptx2ir_run(instance, "greet", LAUNCH(1, 1ULL << 32), NULL), "shared");
  REFUSED(ptx2ir_run(instance, "greet", one, RUN_OPTIONS("gpu")), "back end");
  REFUSED(ptx2ir_run(instance, "greet", one, RUN_OPTIONS(.check = "x")), "'x'");
  REFUSED(ptx2ir_run(instance, "greet", one, RUN_OPTIONS(.buffer_count = 1)),
          "buffers is null");
}

int main(void) {
  test_reading();
  ptx2ir_source sources[] = {{"scale.ptx", scale_ptx, sizeof scale_ptx},
                             {NULL, factor_ptx, strlen(factor_ptx)}};
  ptx2ir_program *program;
  DONE(ptx2ir_read(sources, 2, &program));
  test_kernels(program);
  test_translating(program);

  ptx2ir_instance *instance;
  REFUSED(ptx2ir_load(NULL, NULL, &instance), "program is null");
  REFUSED(ptx2ir_load(program, OPTIONS(.emit = "ll"), &instance), "only for");
  REFUSED(ptx2ir_load(program, OPTIONS(.mcpu = "z80"), &instance), "z80");
  DONE(ptx2ir_load(program, NULL, &instance));
  ptx2ir_free_program(program);
  test_wrong_launches(instance);
  test_running(instance, NULL);
  test_running(instance, "cpu-thread");
  test_running(instance, "sim");
  test_launching_beside_the_simulator(instance);
  ptx2ir_free_instance(instance);
}
