module github.com/sassatlas/sassatlas

go 1.26.8
