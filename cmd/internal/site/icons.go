package site

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
)

// iconSides are the sizes that an installed site needs.
var iconSides = []int{192, 512}

func iconName(side int) string { return fmt.Sprintf("icons/%d.png", side) }

func icons() files {
	all := files{}
	for _, side := range iconSides {
		var encoded bytes.Buffer
		_ = png.Encode(&encoded, drawIcon(side)) // a buffer takes all
		all[iconName(side)] = encoded.Bytes()
	}
	return all
}

// The icon is an X and an O, on a square of side 1. They keep within the circle that any launcher's mask leaves.
const (
	xMiddle, xReach  = 0.385, 0.105
	oMiddle, oRadius = 0.635, 0.115
	halfStroke       = 0.04
)

func drawIcon(side int) image.Image {
	paper := color.RGBA{0xff, 0xff, 0xff, 0xff}
	blue, orange := color.RGBA{0x0b, 0x5c, 0xc4, 0xff}, color.RGBA{0xd9, 0x5f, 0x02, 0xff}
	// cover is how much of a pixel a stroke covers, at some distance from its middle.
	cover := func(distance float64) float64 { return max(0, min(1, (halfStroke-distance)*float64(side)+0.5)) }
	icon := image.NewRGBA(image.Rect(0, 0, side, side))
	for row := range side {
		for column := range side {
			x := (float64(column) + 0.5) / float64(side)
			y := (float64(row) + 0.5) / float64(side)
			withX := blend(paper, blue, cover(fromX(x, y)))
			icon.SetRGBA(column, row, blend(withX, orange, cover(fromO(x, y))))
		}
	}
	return icon
}

// fromX returns the distance to the nearest arm of the X. Folded twice, all four are the same diagonal.
func fromX(x, y float64) float64 {
	across, down := math.Abs(x-xMiddle), math.Abs(y-xMiddle)
	nearest := min((across+down)/2, xReach)
	return math.Hypot(across-nearest, down-nearest)
}

func fromO(x, y float64) float64 { return math.Abs(math.Hypot(x-oMiddle, y-oMiddle) - oRadius) }

func blend(under, over color.RGBA, part float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-part) + float64(b)*part)) }
	return color.RGBA{mix(under.R, over.R), mix(under.G, over.G), mix(under.B, over.B), 0xff}
}
