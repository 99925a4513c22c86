; Faults that need more than a kernel's plain body. A workaround can go once its
; FAULT lines fail.
; RUN: ptx2ir-opt -S -passes=amdgpu-work-round-codegen %s | llc -mcpu=gfx942 | FileCheck %s
; RUN: llc -mcpu=gfx942 < %s | FileCheck %s --check-prefix=FAULT
target triple = "amdgcn-amd-amdhsa"

; hideThreadIndex(): the branch is divergent.
; CHECK-LABEL: masked:
; CHECK: s_cbranch_execz
; FAULT-LABEL: masked:
; FAULT: s_cbranch_scc
define amdgpu_kernel void @masked(ptr addrspace(1) %out) !reqd_work_group_size !0 {
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %mask = shl i32 %tid, 6
  %both = and i32 %tid, %mask
  %none = icmp eq i32 %both, 0
  br i1 %none, label %store, label %end
store:
  store i32 %tid, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

; hideFrameAddress(): no addition lies between the comparison and the select.
; CHECK-LABEL: framed:
; CHECK: s_cmp_eq_u32
; CHECK-NOT: s_add_i32
; CHECK: s_cselect_b32
; FAULT-LABEL: framed:
; FAULT: s_cmp_eq_u32
; FAULT: s_add_i32
; FAULT: s_cselect_b32
define i32 @framed() {
  %a = alloca [64 x i32], addrspace(5)
  %b = alloca [64 x i32], addrspace(5)
  %block = call i32 @llvm.amdgcn.workgroup.id.x()
  %third = icmp eq i32 %block, 3
  store volatile i32 1, ptr addrspace(5) %a
  store volatile i32 2, ptr addrspace(5) %b
  %picked = select i1 %third, ptr addrspace(5) %a, ptr addrspace(5) %b
  %word = load volatile i32, ptr addrspace(5) %picked
  ret i32 %word
}

; hideBranchCondition(): something sets the select's condition.
; CHECK-LABEL: shared:
; CHECK: v_cmp_lt_i64
; CHECK: s_and
; CHECK: s_cselect_b32
; FAULT-LABEL: shared:
; FAULT: v_cmp_lt_i64
; FAULT-NEXT: s_cbranch_vccnz
; FAULT-NEXT: %use
; FAULT-NEXT: s_cselect_b32
define amdgpu_kernel void @shared(ptr addrspace(1) %out, i64 %n, i64 %m) {
  %less = icmp slt i64 %n, %m
  %picked = select i1 %less, i64 7, i64 %m
  br i1 %less, label %end, label %use
use:
  %square = mul i64 %picked, %picked
  store i64 %square, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

!0 = !{i32 256, i32 1, i32 1}
