; RUN: ptx2ir-opt -S -passes=amdgpu-work-round-codegen %s | llc -mcpu=gfx1100 | FileCheck %s
; holdLoads() can go once this fails.
; RUN: llc -mcpu=gfx1100 < %s | FileCheck %s --check-prefix=FAULT
target triple = "amdgcn-amd-amdhsa"

; CHECK: ds_load_b32
; CHECK: s_barrier
; FAULT: s_barrier
; FAULT: ds_load_b32
define amdgpu_kernel void @k(ptr addrspace(3) %words, ptr addrspace(1) %out, i1 %wanted) {
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(3) %words, i32 %tid
  %word = load i32, ptr addrspace(3) %at
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  br i1 %wanted, label %use, label %end
use:
  store i32 %word, ptr addrspace(1) %out
  br label %end
end:
  ret void
}
