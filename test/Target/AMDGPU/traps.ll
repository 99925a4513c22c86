; RUN: ptx2ir-opt -S -passes=amdgpu-outline-traps -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llc -mcpu=gfx1100 -filetype=obj %t.ll -o %t.o
; RUN: ptx2ir-opt -S -passes=amdgpu-outline-traps -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 %s \
; RUN:   | FileCheck %s --check-prefix OTHER --implicit-check-not ptx.halt
; OTHER: call void @llvm.trap()

; When this line fails, LLVM no longer needs the pass.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s -o - \
; RUN:   | FileCheck %s --check-prefix LOST --implicit-check-not s_add_u32
; LOST: s_trap 2

define amdgpu_kernel void @k(i32 %c, ptr addrspace(1) %p, i64 %a, i64 %b) {
  %fails = icmp eq i32 %c, 0
  br i1 %fails, label %trap, label %rest
trap:
  ; CHECK: call void @ptx.halt()
  call void @llvm.trap()
  unreachable
rest:
  %sum = add i64 %a, %b
  store i64 %sum, ptr addrspace(1) %p
  ret void
}
; CHECK:      define internal void @ptx.halt()
; CHECK-NEXT: call void @llvm.trap()
