/* A stand-in for the HIP runtime that runs nothing. It prints each call, takes
   code only for gfx90a, and fails the call that HIP_FAILS names. In the one
   that HIP_ABORTS names, a thread of its own aborts, as HIP's does after a
   trap. */

#include <elf.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NO_BINARY_FOR_GPU = 209, UNKNOWN = 999, MACH_GFX90A = 0x3f };

static int is_named(const char *variable, const char *name) {
  const char *value = getenv(variable);
  return value && !strcmp(value, name);
}

static void *give_up(void *name) {
  fprintf(stderr, "queue error in %s\n", (const char *)name);
  abort();
}

static int note(const char *name) {
  puts(name);
  pthread_t thread;
  if (is_named("HIP_ABORTS", name) &&
      !pthread_create(&thread, NULL, give_up, (void *)name))
    pthread_join(thread, NULL);
  return is_named("HIP_FAILS", name) ? UNKNOWN : 0;
}

const char *hipGetErrorName(int status) {
  return status == UNKNOWN ? "hipErrorUnknown" : "hipErrorNoBinaryForGpu";
}

int hipInit(unsigned flags) { return flags ? UNKNOWN : note(__func__); }

int hipGetDeviceCount(int *count) {
  *count = 1;
  return note(__func__);
}

int hipModuleLoadData(const void **module, const Elf64_Ehdr *image) {
  if (image->e_type != ET_DYN || (image->e_flags & 0xff) != MACH_GFX90A)
    return NO_BINARY_FOR_GPU;
  *module = "module";
  return note(__func__);
}

int hipModuleGetFunction(const void **kernel, void *module, const char *name) {
  *kernel = name;
  return module ? note(__func__) : UNKNOWN;
}

int hipModuleUnload(void *module) { return module ? note(__func__) : UNKNOWN; }

int hipMalloc(void **buffer, size_t size) {
  *buffer = malloc(size);
  return note(__func__);
}

int hipFree(void *buffer) {
  free(buffer);
  return note(__func__);
}

int hipMemcpyHtoD(void *to, void *from, size_t size) {
  memcpy(to, from, size);
  return note(__func__);
}

int hipMemcpyDtoH(void *to, void *from, size_t size) {
  memcpy(to, from, size);
  return note(__func__);
}

/* Copies the third argument into the buffer that is the second. */
int hipModuleLaunchKernel(const char *kernel, unsigned gx, unsigned gy,
                          unsigned gz, unsigned bx, unsigned by, unsigned bz,
                          unsigned shared, void *stream, void **arguments,
                          void **extra) {
  printf("%s %u,%u,%u %u,%u,%u %u\n", kernel, gx, gy, gz, bx, by, bz, shared);
  memcpy(*(void **)arguments[1], arguments[2], 4);
  return stream || extra ? UNKNOWN : note(__func__);
}

int hipDeviceSynchronize(void) { return note(__func__); }
