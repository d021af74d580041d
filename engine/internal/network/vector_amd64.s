//go:build !purego

#include "textflag.h"

// func cpuid(leaf uint32) (a, b, c uint32)
TEXT ·cpuid(SB), NOSPLIT, $0-20
	MOVL leaf+0(FP), AX
	XORL CX, CX
	CPUID
	MOVL AX, a+8(FP)
	MOVL BX, b+12(FP)
	MOVL CX, c+16(FP)
	RET

// func savedRegisters() uint32
TEXT ·savedRegisters(SB), NOSPLIT, $0-4
	XORL CX, CX
	XGETBV
	MOVL AX, ret+0(FP)
	RET

// ROW applies OP to Y0-Y3 and the row of the CXth feature in LIST, and to Y4-Y7 and that of its twin.
#define ROW(OP, LIST) \
	MOVWQZX (LIST)(CX*2), AX \
	MOVQ    AX, BX           \
	XORQ    $1, BX           \
	IMULQ   R8, AX           \
	IMULQ   R8, BX           \
	ADDQ    DX, AX           \
	ADDQ    DX, BX           \
	OP      (AX), Y0, Y0     \
	OP      32(AX), Y1, Y1   \
	OP      64(AX), Y2, Y2   \
	OP      96(AX), Y3, Y3   \
	OP      (BX), Y4, Y4     \
	OP      32(BX), Y5, Y5   \
	OP      64(BX), Y6, Y6   \
	OP      96(BX), Y7, Y7

// func updateVectors(to, from, rows *int16, width int, added, removed []Feature)
//
// Each pass does 64 of X's sums and 64 of O's.
TEXT ·updateVectors(SB), NOSPLIT, $0-80
	MOVQ to+0(FP), DI
	MOVQ from+8(FP), SI
	MOVQ rows+16(FP), DX
	MOVQ width+24(FP), R9       // the sums left to do
	LEAQ (R9)(R9*1), R8         // the bytes in a row
	MOVQ added_base+32(FP), R10
	MOVQ removed_base+56(FP), R11

pass:
	VMOVDQU (SI), Y0
	VMOVDQU 32(SI), Y1
	VMOVDQU 64(SI), Y2
	VMOVDQU 96(SI), Y3
	VMOVDQU (SI)(R8*1), Y4
	VMOVDQU 32(SI)(R8*1), Y5
	VMOVDQU 64(SI)(R8*1), Y6
	VMOVDQU 96(SI)(R8*1), Y7
	MOVQ    added_len+40(FP), CX
	JMP     nextAdded

add:
	ROW(VPADDW, R10)

nextAdded:
	DECQ CX
	JGE  add
	MOVQ removed_len+64(FP), CX
	JMP  nextRemoved

remove:
	ROW(VPSUBW, R11)

nextRemoved:
	DECQ    CX
	JGE     remove
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	VMOVDQU Y2, 64(DI)
	VMOVDQU Y3, 96(DI)
	VMOVDQU Y4, (DI)(R8*1)
	VMOVDQU Y5, 32(DI)(R8*1)
	VMOVDQU Y6, 64(DI)(R8*1)
	VMOVDQU Y7, 96(DI)(R8*1)
	ADDQ    $128, SI
	ADDQ    $128, DI
	ADDQ    $128, DX
	SUBQ    $64, R9
	JG      pass
	VZEROUPPER
	RET

// WEIGH adds 16 sums, clipped to between Y6 and Y7, squared and weighed, to TOTAL.
#define WEIGH(SUMS, WEIGHTS, TOTAL) \
	VPMAXSW  SUMS, Y6, Y2    \
	VPMINSW  Y2, Y7, Y2      \
	VPMULLW  WEIGHTS, Y2, Y3 \
	VPMADDWD Y2, Y3, Y3      \
	VPADDD   Y3, TOTAL, TOTAL

// func weighVectors(own, other, weights *int16, width int) int32
TEXT ·weighVectors(SB), NOSPLIT, $0-36
	MOVQ     own+0(FP), SI
	MOVQ     other+8(FP), DI
	MOVQ     weights+16(FP), AX
	MOVQ     width+24(FP), CX
	LEAQ     (AX)(CX*2), BX     // the other's weights
	VPXOR    Y0, Y0, Y0
	VPXOR    Y1, Y1, Y1
	VPXOR    Y6, Y6, Y6
	VPCMPEQW Y7, Y7, Y7
	VPSRLW   $8, Y7, Y7         // RowUnit

pass:
	WEIGH(-32(SI)(CX*2), -32(AX)(CX*2), Y0)
	WEIGH(-32(DI)(CX*2), -32(BX)(CX*2), Y1)
	WEIGH(-64(SI)(CX*2), -64(AX)(CX*2), Y0)
	WEIGH(-64(DI)(CX*2), -64(BX)(CX*2), Y1)
	SUBQ $32, CX
	JG   pass

	VPADDD       Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4E, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xB1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+32(FP)
	VZEROUPPER
	RET
