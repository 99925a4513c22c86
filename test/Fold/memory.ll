; RUN: ptx2ir-opt -S -mtriple=x86_64-linux-gnu -mcpu=x86-64-v4 %s \
; RUN:   -passes='linearize<full-gangs;specialize>,function(instsimplify,adce,simplifycfg)' \
; RUN:   | FileCheck %s

; Even with AVX-512, and beside a barrier, a full mask gets a plain access.
; CHECK-LABEL: @guarded(
; CHECK-DAG: load <32 x i32>
; CHECK-DAG: call <32 x i32> @llvm.masked.load
; CHECK-DAG: call i32 @fold.pause
define void @guarded(ptr %context, i32 %gang, i32 %lane) {
entry:
  %n = load i32, ptr %context
  %inside = icmp ult i32 %lane, %n
  br i1 %inside, label %then, label %done
then:
  %at = shl i32 %lane, 2
  %p = getelementptr i8, ptr %context, i32 %at
  %v = load i32, ptr %p
  call void @ptx.barrier(i32 0, i32 0, i1 true)
  store i32 %v, ptr %context
  br label %done
done:
  ret void
}

; Only the first gang comes here, and always with the same lanes.
; CHECK-LABEL: @first_four(
; CHECK-NOT: masked
; CHECK: store <4 x i32>
; CHECK-NOT: masked
; CHECK: ret void
define void @first_four(ptr %context, i32 %gang, i32 %lane) {
entry:
  %first = shl i32 %gang, 5
  %tid = add i32 %first, %lane
  %few = icmp ult i32 %tid, 4
  br i1 %few, label %then, label %done
then:
  %at = shl i32 %tid, 2
  %p = getelementptr i8, ptr %context, i32 %at
  store i32 %gang, ptr %p
  br label %done
done:
  ret void
}

; Every lane has its element of a local array, so a load needs no mask.
; CHECK-LABEL: @local_row(
; CHECK-NOT: masked.load
; CHECK: load <32 x i32>
; CHECK-NOT: masked.load
; CHECK: ret void
define void @local_row(ptr %context, i32 %gang, i32 %lane) {
entry:
  %array = alloca [1024 x i8], align 64
  %n = load i32, ptr %context
  %at = shl i32 %lane, 2
  %p = getelementptr i8, ptr %array, i32 %at
  store i32 %lane, ptr %p
  %few = icmp ult i32 %lane, %n
  br i1 %few, label %then, label %done
then:
  %v = load i32, ptr %p
  store i32 %v, ptr %context
  br label %done
done:
  ret void
}

; An access fetches its two lines of the next block's tile.
; CHECK-LABEL: @tiled(
; CHECK: [[NEXT:%.*]] = getelementptr i8, ptr %{{.*}}, i64 8192
; CHECK: call void @llvm.prefetch.p0(ptr [[NEXT]],
; CHECK: call void @llvm.prefetch.p0(
; CHECK-NOT: prefetch
; CHECK: ret void
define void @tiled(ptr %context, i32 %gang, i32 %lane) {
entry:
  %block = load i64, ptr %context, !fold.block !{}
  %tile = shl i64 %block, 11
  %wide = zext i32 %lane to i64
  %index = add i64 %tile, %wide
  %at = shl i64 %index, 2
  %p = inttoptr i64 %at to ptr
  store i32 %gang, ptr %p
  ret void
}

declare void @ptx.barrier(i32, i32, i1)
