; RUN: ptx2ir-opt -S -passes=cpu-add-thread-parameters %s | FileCheck %s

; The function will call the runtime, so it may not keep `memory(none)`.
; CHECK:      define internal i32 @f(ptr %thread, i32 %x) #[[ATTRIBUTES:[0-9]]]
; CHECK-NEXT: ret i32 %x
define internal i32 @f(i32 %x) memory(none) {
  ret i32 %x
}

; CHECK: define void @k()
define void @k() "ptx.kernel" {
  ret void
}

; CHECK: attributes #[[ATTRIBUTES]] = { "probe-stack"="inline-asm" }
