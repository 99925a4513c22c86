; RUN: ptx2ir-opt -S -passes='schedule-gangs<threads=128>' %s | FileCheck %s

; Gangs that go in step need no runtime. A gang's own value waits in its frame,
; which leaves out what is common to all or cheap to compute again.
; CHECK-LABEL: @in_step(ptr %0, i32 %1)
; CHECK-NOT: ptx2ir_rt
; CHECK: %frames = alloca [4 x [128 x i8]]
; CHECK-NOT: ptx2ir_rt
; CHECK: gangs.done:
; CHECK-NOT: ptx2ir_rt
; CHECK: gangs.done{{[0-9]+}}:
; CHECK-NOT: ptx2ir_rt
define void @in_step(ptr %context, i32 %gang, i32 %threads) {
  %own = load <32 x i32>, ptr %context
  %common = udiv i32 %threads, 3
  %cheap = add i32 %gang, 1
  call i32 @fold.pause(i32 0, i32 0, i32 0, i32 0)
  store <32 x i32> %own, ptr %context
  store volatile i32 %common, ptr %context
  store volatile i32 %cheap, ptr %context
  ret void
}

; A sum goes straight back to the slot that it came from, unless the old one is
; still wanted after that.
; CHECK-LABEL: @sums(
; CHECK:      %new{{[0-9]*}} = add <32 x i32>
; CHECK-NOT:  mul
; CHECK:      store <32 x i32> %new
; CHECK:      %newer{{[0-9]*}} = mul <32 x i32>
; CHECK-NOT:  store <32 x i32> %newer
; CHECK:      store volatile
define void @sums(ptr %context, i32 %gang, i32 %threads) {
entry:
  %own = load <32 x i32>, ptr %context
  br label %loop
loop:
  %sum = phi <32 x i32> [ zeroinitializer, %entry ], [ %new, %loop ]
  %product = phi <32 x i32> [ %own, %entry ], [ %newer, %loop ]
  %left = phi i32 [ %threads, %entry ], [ %fewer, %loop ]
  call i32 @fold.pause(i32 0, i32 0, i32 0, i32 0)
  %new = add <32 x i32> %sum, %own
  %newer = mul <32 x i32> %product, %own
  store volatile <32 x i32> %product, ptr %context
  %fewer = sub i32 %left, 1
  %again = icmp ne i32 %fewer, 0
  br i1 %again, label %loop, label %exit
exit:
  store <32 x i32> %new, ptr %context
  ret void
}

; Gangs that only take turns need no runtime either.
; CHECK-LABEL: @turns(
; CHECK-NOT: ptx2ir_rt
; CHECK: round.done:
; CHECK-NOT: ptx2ir_rt
define void @turns(ptr %context, i32 %gang, i32 %threads) {
  call i32 @fold.pause(i32 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK-LABEL: @counted(
; CHECK: call void @ptx2ir_rt_gang_barrier(ptr %0, i32 {{.*}}, i32 1, i32 64, i32 5)
; CHECK: call i32 @ptx2ir_rt_gang_outcome(
; CHECK: call void @ptx2ir_rt_gang_exited(
; CHECK: call void @ptx2ir_rt_start_gangs(ptr %0, i32 {{.*}}, i32 32)
; CHECK: round.done:
; CHECK: call i64 @ptx2ir_rt_next_round(
define void @counted(ptr %context, i32 %gang, i32 %threads) {
  %votes = call i32 @fold.pause(i32 0, i32 1, i32 64, i32 5)
  store i32 %votes, ptr %context
  ret void
}

; Gangs that may stand at different places are not in step. With one barrier to
; wait for, they still need no runtime.
; CHECK-LABEL: @out_of_step(
; CHECK-NOT: ptx2ir_rt
; CHECK: round.done:
; CHECK-NOT: ptx2ir_rt
define void @out_of_step(ptr %context, i32 %gang, i32 %threads) {
entry:
  %first = icmp eq i32 %gang, 0
  br i1 %first, label %a, label %b
a:
  call i32 @fold.pause(i32 0, i32 0, i32 0, i32 0)
  ret void
b:
  call i32 @fold.pause(i32 0, i32 0, i32 0, i32 0)
  ret void
}

; CHECK-LABEL: @two_barriers(
; CHECK: call void @ptx2ir_rt_gang_barrier(
; CHECK: call void @ptx2ir_rt_gang_barrier(
define void @two_barriers(ptr %context, i32 %gang, i32 %threads) {
entry:
  %first = icmp eq i32 %gang, 0
  br i1 %first, label %a, label %b
a:
  call i32 @fold.pause(i32 0, i32 0, i32 0, i32 0)
  ret void
b:
  call i32 @fold.pause(i32 0, i32 1, i32 0, i32 0)
  ret void
}

declare i32 @fold.pause(i32, i32, i32, i32)
