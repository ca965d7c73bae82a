from robrawl.studio.editor import Editor
from robrawl.studio.proof import Proof
from robrawl.studio.starter import starter_world
from robrawl.verify import WON_BY_CREATOR, Answer
from robrawl.world.model import make_part

FAR_CRYSTAL = make_part("crystal", (60, 1, 0))


def starter():
    editor = Editor(starter_world("Essai"))
    return editor, Proof(editor.draft)


def checked(proof):
    proof.start()
    while proof.check:
        proof.advance()
    return proof.verdict


def test_a_new_project_can_be_won_and_stays_so_under_another_name_and_sky():
    editor, proof = starter()
    assert checked(proof).answer is Answer.YES
    editor.configure(name="Autre", sky="night")
    proof.dismiss()
    assert proof.answer is Answer.YES


def test_marks_name_the_right_part_after_others_were_deleted():
    editor, proof = starter()
    editor.delete([5, 6])
    crystal = editor.add([FAR_CRYSTAL])
    assert proof.answer is Answer.UNKNOWN
    assert checked(proof).answer is proof.answer is Answer.NO
    assert (proof.marked, proof.winnable) == (crystal, False)


def test_an_edit_stops_the_check_and_voids_a_win():
    editor, proof = starter()
    proof.creator_won()
    proof.start()
    editor.configure(gravity=2)
    assert (proof.check, proof.verdict, proof.winnable) == (None, None, False)


def test_the_creators_win_outranks_the_finder_except_for_a_climbs_bonus():
    editor, proof = starter()
    crystal = editor.add([FAR_CRYSTAL])
    proof.creator_won()
    assert checked(proof) is WON_BY_CREATOR
    editor.configure(mode="climb")
    proof.creator_won()
    checked(proof)
    assert (proof.marked, proof.winnable) == (crystal, True)
