; RUN: ptx2ir-opt -S -passes='linearize<full-gangs>,function(verify-gang-function,instsimplify,adce)' %s \
; RUN:   | FileCheck %s
; RUN: %exits 1 ptx2ir-opt -disable-output -passes='linearize<lanes=64>' %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WIDE
; WIDE: only the lanes of a warp can park

; Each site has its number, what it waits at, its grouping, whether it keeps
; members, its rows and its words. The poll saves only the uniform %round; at
; the barrier, which takes all lanes back as one, there are also two rows for
; the i64 %count.
; CHECK-DAG: [[POLL:@fold.site.*]] = private constant [6 x i32] [i32 0, i32 7, i32 1, i32 0, i32 0, i32 1]
; CHECK-DAG: [[BARRIER:@fold.site.*]] = private constant [6 x i32] [i32 1, i32 5, i32 0, i32 0, i32 2, i32 1]

; CHECK-LABEL: @lock(
; CHECK-DAG: call i32 @ptx2ir_rt_gang_poll(
; CHECK-DAG: call void @ptx2ir_rt_park({{.*}}, ptr [[POLL]], ptr %parcel)
; CHECK-DAG: call void @ptx2ir_rt_park({{.*}}, ptr [[BARRIER]], ptr %parcel)
; CHECK:      unpark:
; CHECK-NEXT: [[SITE:%.*]] = call i32 @ptx2ir_rt_unpark(
; CHECK-NEXT: switch i32 [[SITE]], label %parked [
; CHECK-NEXT: i32 0, label %{{.*}}.unparked
; CHECK-NEXT: i32 1, label %{{.*}}.unparked
; CHECK:      parked:
; CHECK-NEXT: call i32 @fold.pause(i32 2,
; CHECK-NEXT: br label %unpark
define void @lock(ptr %context, i32 %gang, i32 %lane) {
entry:
  br label %outer
outer:
  %round = phi i32 [ 0, %entry ], [ %next, %critical ]
  br label %poll
poll:
  %taken = atomicrmw xchg ptr %context, i32 1 acquire
  %again = icmp ne i32 %taken, 0
  br i1 %again, label %latch, label %critical
latch:
  call void @ptx.poll(i1 true, i32 0)
  br label %poll
critical:
  %count = load i64, ptr %context
  store volatile i32 0, ptr %context
  call void @ptx.barrier(i32 0, i32 0, i1 true)
  store volatile i64 %count, ptr %context
  %next = add i32 %round, 1
  %more = icmp ult i32 %next, 9
  br i1 %more, label %outer, label %done
done:
  ret void
}

declare void @ptx.barrier(i32, i32, i1) convergent
declare void @ptx.poll(i1, i32) convergent
