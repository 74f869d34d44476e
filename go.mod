module github.com/sassatlas/sassatlas

go 1.26.8

require (
	github.com/klauspost/compress v1.21.0 // indirect
	github.com/moby/sys/atomicwriter v0.1.0 // indirect
	github.com/moby/sys/sequential v0.6.0 // indirect
	github.com/pierrec/lz4/v4 v4.2.0 // indirect
	golang.org/x/sys v0.1.0 // indirect
)
