; A function is cut into pieces, and still computes the same.
; RUN: ptx2ir-opt -S -fold-piece-size=90 -passes='cpu-cut-functions<over=4>' %s | FileCheck %s
; RUN: ptx2ir-opt -fold-piece-size=1 -passes='cpu-cut-functions<over=4>' %s | lli
; RUN: ptx2ir-opt -fold-piece-size=40 -passes='cpu-cut-functions<over=4>,default<O2>' %s | lli
; RUN: ptx2ir-opt -fold-piece-size=100 -passes='cpu-cut-functions<over=4>' %s | lli

; Only the variables stay. The rest is in pieces that jump to each other.
; CHECK-LABEL: define i32 @walk(
; CHECK-NEXT:    %variables = alloca [4 x i8], align 4
; CHECK-NEXT:    %slots = alloca [{{[0-9]+}} x i8], align 64
; CHECK:         call void @walk.piece0(ptr %slots, ptr %variables, i32 0)
; CHECK:         ret i32
define i32 @walk(i32 %n, i1 %side) {
entry:
  %cell = alloca i32
  call void @llvm.lifetime.start(ptr %cell)
  store i32 0, ptr %cell
  br label %swap

; The phis read each other, and %a is used after its block has run again.
swap:
  %a = phi i32 [ 1, %entry ], [ %b, %swap ], [ %next, %latch ]
  %b = phi i32 [ 2, %entry ], [ %a, %swap ], [ %a, %latch ]
  %i = phi i32 [ 0, %entry ], [ %j, %swap ], [ %j, %latch ]
  %j = add i32 %i, 1
  %odd = trunc i32 %i to i1
  br i1 %odd, label %swap, label %fork

fork:
  br i1 %side, label %left, label %right

; A cycle with two ways in.
left:
  %l = phi i32 [ %b, %fork ], [ %r, %right ]
  %old = load i32, ptr %cell
  %new = add i32 %old, %l
  store i32 %new, ptr %cell
  %rest = urem i32 %new, 3
  switch i32 %rest, label %right [
    i32 0, label %latch
    i32 1, label %latch
  ]

right:
  %r = phi i32 [ %a, %fork ], [ 1, %left ]
  br label %left

latch:
  %next = add i32 %new, %a
  %more = icmp ult i32 %j, %n
  br i1 %more, label %swap, label %done

done:
  %high = mul i32 %next, 1000
  %result = add i32 %high, %b
  ret i32 %result
}

; CHECK-LABEL: define i32 @main(
; CHECK-NEXT:    call i32 @walk
define i32 @main() {
  %x = call i32 @walk(i32 6, i1 true)
  %y = call i32 @walk(i32 6, i1 false)
  %wrong.x = icmp ne i32 %x, 32016
  %wrong.y = icmp ne i32 %y, 7005
  %wrong = or i1 %wrong.x, %wrong.y
  %code = zext i1 %wrong to i32
  ret i32 %code
}

; A piece's stack would not outlast it.
; CHECK-LABEL: define void @dynamic(
; CHECK-NEXT:    alloca i8, i32 %n
define void @dynamic(i32 %n, <512 x i32> %v) {
  %p = alloca i8, i32 %n
  store <512 x i32> %v, ptr %p
  ret void
}

; CHECK:       define internal void @walk.piece0(ptr noalias captures(none) dereferenceable({{[0-9]+}}) %0, ptr %1, i32 %2) [[PIECE:#[0-9]+]]
; CHECK:         musttail call void @walk.piece1(ptr %0, ptr %1, i32 {{[0-9]+}})
; CHECK:       attributes [[PIECE]] = { noinline }
