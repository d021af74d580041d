#include "textflag.h"

#define EIGHT(AT) \
	VMOVUPS     AT(DI), Y1     \
	VFMADD231PS AT(SI), Y0, Y1 \
	VMOVUPS     Y1, AT(DI)

// func addScaledAVX2(to []float32, from *float32, factor float32)
TEXT ·addScaledAVX2(SB), NOSPLIT, $0-36
	MOVQ         to_base+0(FP), DI
	MOVQ         to_len+8(FP), CX
	MOVQ         from+24(FP), SI
	VBROADCASTSS factor+32(FP), Y0

pass:
	EIGHT(0)
	EIGHT(32)
	EIGHT(64)
	EIGHT(96)
	ADDQ $128, DI
	ADDQ $128, SI
	SUBQ $32, CX
	JG   pass
	VZEROUPPER
	RET
