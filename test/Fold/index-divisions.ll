; RUN: ptx2ir-opt -disable-output %s \
; RUN:   -passes='specialize-index-divisions<specialize>,print<lane-shapes>' | FileCheck %s

; CHECK-LABEL: shapes of flat:
; CHECK-DAG: %column: varying
; CHECK-DAG: %column.row: stride 1
define void @flat(ptr %context, i32 %gang, i32 %lane) {
entry:
  %n = load i32, ptr %context
  %i = add i32 %gang, %lane
  %row = udiv i32 %i, %n
  %start = mul i32 %row, %n
  %column = sub i32 %i, %start
  store i32 %column, ptr %context
  ret void
}

; Lanes in different copies would not meet at the barrier.
; CHECK-LABEL: shapes of meets:
; CHECK-NOT: .row
define void @meets(ptr %context, i32 %gang, i32 %lane) {
entry:
  %n = load i32, ptr %context
  %column = urem i32 %lane, %n
  call void @ptx.barrier(i32 0, i32 0, i1 true)
  store i32 %column, ptr %context
  ret void
}

declare void @ptx.barrier(i32, i32, i1)
