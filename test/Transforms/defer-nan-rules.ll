; RUN: ptx2ir-opt -S -passes=defer-nan-rules %s | FileCheck %s

; A NaN in the product would show in the sum, so only that is tested. The load
; can be repeated, so the second attempt gets its address.
; CHECK-LABEL: define void @chain(
; CHECK:      %product = fmul <8 x double> %x, %y
; CHECK-NEXT: %sum = fadd <8 x double> %product, splat
; CHECK-NEXT: %bits = bitcast <8 x double> %sum to
; CHECK-NEXT: [[SUM:%.*]] = freeze <8 x double> %sum
; CHECK-NEXT: fcmp uno <8 x double> [[SUM]], [[SUM]]
; CHECK-NOT:  fcmp
; CHECK:      br i1
; CHECK:      [[BITS:%.*]] = phi <8 x i64> [ %bits,
; CHECK-NEXT: store <8 x i64> [[BITS]], ptr %p
; CHECK:      call void @chain.nans(ptr %p,
define void @chain(ptr %p, <8 x double> %x, <8 x i1> %on) {
  %y = load <8 x double>, ptr %p
  %product = fmul <8 x double> %x, %y
  %a = call <8 x double> @gang.nan.propagate.8(<8 x double> %product, <8 x double> %y, <8 x double> %x, <8 x double> zeroinitializer, <8 x i1> %on)
  %sum = fadd <8 x double> %a, splat (double 1.0)
  %b = call <8 x double> @gang.nan.propagate.8(<8 x double> %sum, <8 x double> %a, <8 x double> zeroinitializer, <8 x double> zeroinitializer, <8 x i1> %on)
  %bits = bitcast <8 x double> %b to <8 x i64>
  store <8 x i64> %bits, ptr %p
  ret void
}

; CHECK-LABEL: define <8 x double> @loop_that_reads(
; CHECK:      loop:
; CHECK-NOT:  fcmp
; CHECK:      exit:
; CHECK:      fcmp uno
; CHECK:      br i1 {{.*}}, label %loop.nans,
; CHECK:      loop.nans:
; CHECK-NEXT: phi <8 x double> [ %start, %exit ]
; CHECK:      call void @loop_that_reads.nans(
define <8 x double> @loop_that_reads(ptr %p, <8 x double> %start, i64 %n) {
entry:
  br label %loop
loop:
  %old = phi <8 x double> [ %start, %entry ], [ %new, %loop ]
  %i = phi i64 [ %n, %entry ], [ %next, %loop ]
  %at = getelementptr <8 x double>, ptr %p, i64 %i
  %x = load <8 x double>, ptr %at
  %sum = fadd <8 x double> %old, %x
  %new = call <8 x double> @gang.nan.propagate.8(<8 x double> %sum, <8 x double> %x, <8 x double> %old, <8 x double> zeroinitializer, <8 x i1> splat (i1 true))
  %next = sub i64 %i, 1
  %done = icmp eq i64 %next, 0
  br i1 %done, label %exit, label %loop
exit:
  ret <8 x double> %new
}

; CHECK-LABEL: define internal void @chain.nans(
; CHECK: fmul <4 x double>
; CHECK: select
; CHECK: fadd <4 x double>
; CHECK: select
; CHECK: store <4 x i64>
; CHECK-NOT: @gang.nan.propagate
declare <8 x double> @gang.nan.propagate.8(<8 x double>, <8 x double>, <8 x double>, <8 x double>, <8 x i1>) memory(none) nounwind willreturn
