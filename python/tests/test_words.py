import math
import pickle

import pytest

import sassatlas

IMAD = 0x000FC800078E02020000000C01007824


def test_one_word_both_ways():
    assert sassatlas.encode("sm_90", "[B------:R-:W-:Y:S04] imad r0, r1, 12, r2") == IMAD
    inst = sassatlas.decode("sm_90", IMAD)
    assert (inst.text, inst.word, inst.mnemonic) == ("IMAD R0, R1, 0xc, R2", IMAD, "IMAD")
    assert (inst.reads, inst.writes) == (("R1", "R2"), ("R0",))
    assert inst.operands[2] == sassatlas.Operand("0xc", "integer", value=12)
    assert inst.scheduling == (4, True, None, None, 0, 0)
    assert pickle.loads(pickle.dumps(inst)) == inst


def test_a_branch_depends_on_its_address():
    word = sassatlas.encode("sm_90", "@!P0 BRA 0x100", addr=0x40)
    inst = sassatlas.decode("sm_90", word, addr=0x50)
    assert (inst.text, inst.guard, inst.targets) == ("@!P0 BRA 0x110", "!P0", (0x110,))


@pytest.mark.parametrize("text,value", [("2", 2.0), ("-INF", -math.inf), ("+INF", math.inf), ("-0.0", -0.0)])
def test_floats_stay_floats(text, value):
    got = sassatlas.decode("sm_90", sassatlas.encode("sm_90", f"FADD R0, R1, {text}")).operands[2].value
    assert repr(got) == repr(value)


def test_in_bulk(cubin):
    words = [i.word for i in sassatlas.functions(cubin, function="sgemm")[0].instructions]
    decoded = sassatlas.decode_all("sm_80", [*words, 0])
    assert [i.word for i in decoded] == [*words, 0]
    assert decoded[-1].error and decoded[-1].scheduling is None
    texts = ["MOV R0, R1", "BRA 0x0"]
    code = sassatlas.assemble("sm_90", "top: MOV R0, R1\nBRA top", schedule=True)
    assert [i.text for i in sassatlas.decode_all("sm_90", bytearray(code))] == texts
    assert [i.text for i in sassatlas.decode_all("sm_90", sassatlas.encode_all("sm_90", texts))] == texts
    assert sassatlas.encode_all("sm_90", []) == sassatlas.decode_all("sm_90", b"") == []


def test_errors_have_a_line_and_a_column():
    with pytest.raises(sassatlas.TextError) as caught:
        sassatlas.encode_all("sm_90", ["NOP", "MOV R0, R999", "", "IMDA R0"])
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column) == (2, 9)
    assert [p.line for p in error.problems] == [2, 3, 4]
    assert str(error).startswith("2:9: out of range")


@pytest.mark.parametrize(
    "call,cause",
    [
        (lambda: sassatlas.decode("sm_90", 0), "opcode"),
        (lambda: sassatlas.decode("sm_90", -1), "no word"),
        (lambda: sassatlas.decode("sm_90", 1 << 128), "no word"),
        (lambda: sassatlas.decode("sm_52", IMAD), "sm_52"),
        (lambda: sassatlas.decode_all("sm_90", b"abc"), "multiple of 16"),
        (lambda: sassatlas.encode("sm_90", "NOP", addr=-1), "address"),
        (lambda: sassatlas.encode_all("sm_90", ["NOP\0NOP"]), "zero byte"),
        (lambda: sassatlas.functions(b"no binary"), "not a cubin"),
    ],
)
def test_bad_input(call, cause):
    with pytest.raises(sassatlas.Error, match=cause):
        call()


def test_a_warning_points_at_the_caller():
    with pytest.warns(sassatlas.SassWarning, match="1:14: .*0.1") as caught:
        sassatlas.encode("sm_90", "FADD R0, R1, 0.1")
    assert caught[0].filename == __file__
