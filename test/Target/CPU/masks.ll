; Without mask registers, a mask stays in words even through InstCombine.
; RUN: ptx2ir-opt -S -passes='cpu-widen-masks,instcombine<no-verify-fixpoint>' %s | FileCheck %s

; CHECK-LABEL: @carried(
; CHECK-NOT: phi <32 x i1>
; CHECK: phi <32 x {{i32|float}}>
; CHECK-NOT: to i32
; CHECK: bitcast <8 x i1> {{.*}} to i8
define void @carried(ptr %p, <32 x i32> %x) {
entry:
  %first = icmp sgt <32 x i32> %x, zeroinitializer
  br label %loop
loop:
  %mask = phi <32 x i1> [ %first, %entry ], [ %next, %loop ]
  %v = load volatile <32 x i32>, ptr %p
  %less = icmp slt <32 x i32> %v, %x
  %next = and <32 x i1> %mask, %less
  %bits = bitcast <32 x i1> %next to i32
  %any = icmp ne i32 %bits, 0
  br i1 %any, label %loop, label %done
done:
  ret void
}

; The code generator must not see that this could be a masked store.
; CHECK-LABEL: @blended(
; CHECK: [[OLD:%.*]] = load <8 x float>
; CHECK: @llvm.arithmetic.fence.v8f32(<8 x float> [[OLD]])
define void @blended(ptr %p, <8 x i32> %x, <8 x float> %new) {
  %mask = icmp sgt <8 x i32> %x, zeroinitializer
  %old = load <8 x float>, ptr %p
  %both = select <8 x i1> %mask, <8 x float> %new, <8 x float> %old
  store <8 x float> %both, ptr %p
  ret void
}

; Neither pointers nor a mask's bytes can stand behind a fence.
; CHECK-LABEL: @others(
; CHECK: select <32 x i1> {{.*}}, <32 x ptr>
; CHECK: icmp eq <4 x i8>
define <4 x i1> @others(ptr %p, <32 x i32> %x, <32 x ptr> %new) {
  %mask = icmp sgt <32 x i32> %x, zeroinitializer
  %old = load <32 x ptr>, ptr %p
  %both = select <32 x i1> %mask, <32 x ptr> %new, <32 x ptr> %old
  store <32 x ptr> %both, ptr %p
  %bytes = bitcast <32 x i1> %mask to <4 x i8>
  %none = icmp eq <4 x i8> %bytes, zeroinitializer
  ret <4 x i1> %none
}
