; RUN: ptx2ir-opt -S -passes='amdgpu-fit-lockstep,function(amdgpu-lower-atomics,amdgpu-lower-barriers,amdgpu-lower-primitives)' %s \
; RUN:   | FileCheck %s
; RUN: %exits 1 ptx2ir-opt -disable-output -passes='amdgpu-fit-lockstep<wave64>' %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WAVE64
target datalayout = "e-p3:32:32-p4:32:32-p5:32:32-p7:32:32-p101:32:32-i64:64-i128:128-n16:32:64-A5-G1"

; CHECK-LABEL: @scopes(
; CHECK-NEXT:  fence syncscope("workgroup") acq_rel
; CHECK-NEXT:  fence syncscope("agent") acq_rel
; CHECK-NEXT:  fence acq_rel
define void @scopes() "ptx.kernel" {
  fence syncscope("block") acq_rel
  fence syncscope("device") acq_rel
  fence acq_rel
  ret void
}

; Two warps take different barriers, and a wave of 64 lanes holds both.
; CHECK-LABEL: @by_warp(
; CHECK:       call i32 @llvm.amdgcn.workitem.id.x()
; CHECK:       call void @llvm.amdgcn.s.barrier()
; WAVE64:      error: {{.*}} a wave's 64 lanes run in lockstep
define void @by_warp() convergent "ptx.kernel" {
  %tid = call i32 @ptx.tid.x()
  %is.first = icmp ult i32 %tid, 32
  br i1 %is.first, label %first, label %second
first:
  call void @ptx.barrier(i32 0, i32 0, i1 false)
  ret void
second:
  call void @ptx.barrier(i32 0, i32 0, i1 false)
  ret void
}

declare i32 @ptx.tid.x() memory(none)
declare void @ptx.barrier(i32, i32, i1) convergent
