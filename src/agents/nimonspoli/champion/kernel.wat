;; The network's arithmetic. It uses only operations that IEEE 754 defines exactly, in a fixed order, so every machine
;; gets the same bits. Addresses and strides are in bytes, and every matrix is stored row by row.
(module
  (memory (import "network" "memory") 1)

  ;; Squashes each number x in so many bytes to x / (1 + |x| / 8).
  (func (export "squash") (param $to i32) (param $from i32) (param $bytes i32)
    (local $at i32) (local $x v128)
    (loop $four
      (local.set $x (v128.load (i32.add (local.get $from) (local.get $at))))
      (v128.store (i32.add (local.get $to) (local.get $at))
        (f32x4.div (local.get $x)
          (f32x4.add (v128.const f32x4 1 1 1 1)
            (f32x4.mul (f32x4.abs (local.get $x)) (v128.const f32x4 0.125 0.125 0.125 0.125)))))
      (br_if $four (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $bytes)))))

  ;; $to = max($floor, A × B). B and $to have 32 columns, so that a row of sums stays in eight registers.
  ;; A has $rows rows of $terms numbers. It is read by strides, so that it may be a transpose.
  (func (export "multiply")
    (param $to i32) (param $a i32) (param $rowStride i32) (param $termStride i32) (param $b i32)
    (param $rows i32) (param $terms i32) (param $floor f32)
    (local $inA i32) (local $inB i32) (local $end i32) (local $x v128)
    (local $s0 v128) (local $s1 v128) (local $s2 v128) (local $s3 v128)
    (local $s4 v128) (local $s5 v128) (local $s6 v128) (local $s7 v128)
    (local.set $end (i32.add (local.get $b) (i32.mul (local.get $terms) (i32.const 128))))
    (loop $row
      (local.set $s0 (local.tee $s1 (local.tee $s2 (local.tee $s3 (v128.const f32x4 0 0 0 0)))))
      (local.set $s4 (local.tee $s5 (local.tee $s6 (local.tee $s7 (v128.const f32x4 0 0 0 0)))))
      (local.set $inA (local.get $a))
      (local.set $inB (local.get $b))
      (loop $term
        (local.set $x (v128.load32_splat (local.get $inA)))
        (local.set $s0 (f32x4.add (local.get $s0) (f32x4.mul (local.get $x) (v128.load offset=0 (local.get $inB)))))
        (local.set $s1 (f32x4.add (local.get $s1) (f32x4.mul (local.get $x) (v128.load offset=16 (local.get $inB)))))
        (local.set $s2 (f32x4.add (local.get $s2) (f32x4.mul (local.get $x) (v128.load offset=32 (local.get $inB)))))
        (local.set $s3 (f32x4.add (local.get $s3) (f32x4.mul (local.get $x) (v128.load offset=48 (local.get $inB)))))
        (local.set $s4 (f32x4.add (local.get $s4) (f32x4.mul (local.get $x) (v128.load offset=64 (local.get $inB)))))
        (local.set $s5 (f32x4.add (local.get $s5) (f32x4.mul (local.get $x) (v128.load offset=80 (local.get $inB)))))
        (local.set $s6 (f32x4.add (local.get $s6) (f32x4.mul (local.get $x) (v128.load offset=96 (local.get $inB)))))
        (local.set $s7 (f32x4.add (local.get $s7) (f32x4.mul (local.get $x) (v128.load offset=112 (local.get $inB)))))
        (local.set $inA (i32.add (local.get $inA) (local.get $termStride)))
        (br_if $term (i32.lt_u (local.tee $inB (i32.add (local.get $inB) (i32.const 128))) (local.get $end))))
      (local.set $x (f32x4.splat (local.get $floor)))
      (v128.store offset=0 (local.get $to) (f32x4.pmax (local.get $x) (local.get $s0)))
      (v128.store offset=16 (local.get $to) (f32x4.pmax (local.get $x) (local.get $s1)))
      (v128.store offset=32 (local.get $to) (f32x4.pmax (local.get $x) (local.get $s2)))
      (v128.store offset=48 (local.get $to) (f32x4.pmax (local.get $x) (local.get $s3)))
      (v128.store offset=64 (local.get $to) (f32x4.pmax (local.get $x) (local.get $s4)))
      (v128.store offset=80 (local.get $to) (f32x4.pmax (local.get $x) (local.get $s5)))
      (v128.store offset=96 (local.get $to) (f32x4.pmax (local.get $x) (local.get $s6)))
      (v128.store offset=112 (local.get $to) (f32x4.pmax (local.get $x) (local.get $s7)))
      (local.set $to (i32.add (local.get $to) (i32.const 128)))
      (local.set $a (i32.add (local.get $a) (local.get $rowStride)))
      (br_if $row (local.tee $rows (i32.sub (local.get $rows) (i32.const 1)))))))
