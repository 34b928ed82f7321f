#!/usr/bin/env bats
# The lint that finds files which use each other in a circle.

load helpers

# calls FILE OTHER...: lib/FILE.c defines a function of its name, which calls those of the others.
calls() {
	local other body=0
	mkdir -p lib build/lib
	{
		for other in "${@:2}"; do
			echo "int $other(void);"
			body+=" + $other()"
		done
		echo "int $1(void) { return $body; }"
	} >"lib/$1.c"
	cc -c -o "build/lib/$1.o" "lib/$1.c"
}

@test "two ways to one file are no circle" {
	calls top left right
	calls left bottom
	calls right bottom
	calls bottom
	silent sh "$ROOT/tests/circles.sh" build lib
}

@test "a circle of three is shown link by link, without the files that only touch it" {
	calls above one
	calls one two below
	calls two three
	calls three one
	calls below
	run -1 sh "$ROOT/tests/circles.sh" build lib
	same "$(awk '{ print $4, $NF }' <<<"$output" | xargs)" \
		'lib/one.c lib/two.c lib/three.c lib/one.c lib/two.c lib/three.c'
}

@test "a file that has not been built is an error" {
	calls one
	rm build/lib/one.o
	run -1 sh "$ROOT/tests/circles.sh" build lib
}
