package relay

import (
	"bytes"
	"compress/flate"
	"crypto/aes"
	"crypto/cipher"
	"encoding/base64"
	"encoding/json"
	"io"
)

// A message is a log's JSON: compressed, padded so that its length tells little, encrypted, and in base 64.
const (
	// MessageLimit is the length from which ntfy turns a message into a file.
	MessageLimit = 4096
	padding      = 256
	mostJSON     = 64 << 10
)

func (i Invitation) cipher() cipher.AEAD {
	block, _ := aes.NewCipher(i.derive("cipher")) // the key has the right length
	aead, _ := cipher.NewGCMWithRandomNonce(block)
	return aead
}

func (i Invitation) seal(l log) string {
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.BestCompression) // nothing fails in memory
	_ = json.NewEncoder(packer).Encode(l)
	_ = packer.Close()
	packed.Write(make([]byte, padding-packed.Len()%padding))
	return base64.StdEncoding.EncodeToString(i.cipher().Seal(nil, nil, packed.Bytes(), nil))
}

// unseal returns the log in a message, if it is from someone who has the invitation.
func (i Invitation) unseal(message string) (l log, ok bool) {
	if len(message) >= MessageLimit {
		return log{}, false
	}
	sealed, err := base64.StdEncoding.DecodeString(message)
	if err != nil {
		return log{}, false
	}
	packed, err := i.cipher().Open(nil, nil, sealed, nil)
	if err != nil {
		return log{}, false
	}
	err = json.NewDecoder(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), mostJSON)).Decode(&l)
	return l, err == nil
}
