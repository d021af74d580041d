package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
)

func writeTarball(name string, files fs.FS) error {
	file, err := os.Create(name + ".tar.gz")
	if err != nil {
		return err
	}
	compressed := gzip.NewWriter(file)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close(), file.Close())
}

func writeZip(name string, files fs.FS) error {
	file, err := os.Create(name + ".zip")
	if err != nil {
		return err
	}
	archive := zip.NewWriter(file)
	return errors.Join(archive.AddFS(files), archive.Close(), file.Close())
}
