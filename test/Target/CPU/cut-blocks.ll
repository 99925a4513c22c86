; A long block is cut, in a way that LLVM doesn't undo.
; RUN: ptx2ir-opt -S -passes=cpu-cut-blocks,simplifycfg %s | FileCheck %s

; Each of these vectors fills 256 registers.
; CHECK-LABEL: @long(
; CHECK-NEXT:    alloca
; CHECK-COUNT-5: callbr void asm "", ""()
; CHECK-NOT:     callbr
define void @long(ptr %p, <2048 x i32> %v) {
  %slot = alloca i32
  %a = mul <2048 x i32> %v, %v
  %b = xor <2048 x i32> %a, %v
  %c = mul <2048 x i32> %b, %a
  store volatile <2048 x i32> %b, ptr %p
  store volatile <2048 x i32> %c, ptr %p
  store volatile i32 0, ptr %slot
  ret void
}

; CHECK-LABEL: @short(
; CHECK-NOT:     callbr
define void @short(ptr %p, <2048 x i32> %v) {
  store volatile <2048 x i32> %v, ptr %p
  store volatile <2048 x i32> %v, ptr %p
  ret void
}
