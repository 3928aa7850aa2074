#include "harness/shell.h"
#include "harness/zip.h"

SHELL_SUITE(gradebook);

#define CANVAS_HEADINGS "Student,ID,SIS User ID,SIS Login ID,Section,"

Test(gradebook, canvas_changes_only_the_scores) {
    only_in_test_all("Python");
    must("mkdir in; cp \"$SRC/data/pitfalls/returns-nothing.py\" in/leeann_11_1_a.py;"
         "touch in/{leeann_12_2_a.pdf,newcomer_99_3_a.pdf,rust_14_4_a.rs}");
    put_file("book.csv", CANVAS_HEADINGS
             "\"Essay, draft (1)\",HW 3 (2),Final Score\r\n"
             ",,,,,,Manual Posting,\r\n    Points Possible,,,,,5.00,15.00,(read only)\r\n"
             "\"Lee, Ann\",11,007,al,\"A\nB\",4.50,,90\r\n\"Lee, Ann\",12,008,al2,A,EX,,\r\n"
             "\"Park, Jo\",13,,jp,A,,,\r\n\"Rust, R\",14,,rr,A,,,\r\n");
    ran run = sh("ladder grade in --out out --gradebook book.csv");
    expect_message(run, 2,
                   "filled in the column \"HW 3 (2)\" of out/gradebook.csv, for Canvas to import");
    expect_message(run, 2, "handed in, but not matched in the gradebook: newcomer (99)");
    expect_message(run, 2,
                   "in the gradebook with no hand-in, and left as they were: Park, Jo (13)");
    must("sed 's/4.50,,/4.50,12,/; s/EX,,/EX,0,/' book.csv | cmp - out/gradebook.csv");
}

Test(gradebook, moodle_in_another_language) {
    put_zip("in.zip", "김민수_7_assignsubmission_file/<b>.pdf", "",
            "김민수_8_assignsubmission_file/a.pdf", "");
    put_file(
        "book.csv", UTF8_MARK
        "ID;Name;Status;Bewertung;Bestwertung;Änderbar;\"Geändert (Bewertung)\";Kommentar\n"
        "Teilnehmer/in7;김민수;Abgegeben;;10,00;Ja;-;\nTeilnehmer/in9;Jo;-;3,00;10,00;Ja;-;gut\n");
    expect_message(sh("ladder grade in.zip --out out --gradebook book.csv"), 0,
                   "handed in, but not matched in the gradebook: 김민수 (8)");
    expect_output(
        sh("cat out/gradebook.csv"), 0,
        UTF8_MARK
        "ID;Name;Status;Bewertung;Bestwertung;Änderbar;\"Geändert (Bewertung)\";Kommentar\n"
        "Teilnehmer/in7;김민수;Abgegeben;0;10,00;Ja;-;\"Score: 0 of 100. There is no solution "
        "among "
        "the files: &lt;b&gt;.pdf.\"\nTeilnehmer/in9;Jo;-;3,00;10,00;Ja;-;gut\n");
}

Test(gradebook, other_hand_ins_match_by_what_is_unique) {
    must("mkdir in; touch in/{al,20260002,'Kim Minsu',3}.pdf");
    put_file("book.csv", CANVAS_HEADINGS "HW (1)\nAnn,1,20260001,al,A,\nJo,2,20260002,jp,A,\n"
                                         "\"Kim, Minsu\",3,,k1,A,\n\"Kim, Minsu\",4,,k2,A,\n");
    expect_message(sh("ladder grade in --out out --gradebook book.csv"), 0,
                   "handed in, but not matched in the gradebook: 3; Kim Minsu");
    expect_output(sh("sed 's/.*,//' out/gradebook.csv"), 0, "HW (1)\n0\n0\n\n\n");
}

Test(gradebook, a_sheet_that_a_data_tool_has_saved) {
    must("mkdir in; touch in/ann_11_1_a.pdf");
    put_file("book.csv", CANVAS_HEADINGS "HW (1)\nPoints Possible,,,,,n/a\nAnn,11.0,,,A,\n");
    expect_message(sh("ladder grade in --out out --gradebook book.csv"), 0,
                   "the sheet gives no maximum for it, so the scores are out of 100");
    expect_output(sh("tail -1 out/gradebook.csv"), 0, "Ann,11.0,,,A,0\n");
}

Test(gradebook, asks_before_grading_where_it_is_unclear) {
    must("mkdir in out; touch in/ann_1_1_a.pdf");
    put_file("two.csv", CANVAS_HEADINGS "A (1),B (2)\nAnn,1,,,,,\n");
    expect_error(sh("ladder grade in --out out --gradebook two.csv"),
                 "say with --column which assignment of two.csv this is: \"A (1)\", \"B (2)\"");
    expect_output(sh("ladder grade in --out out --gradebook two.csv --column b > /dev/null; tail "
                     "-1 out/gradebook.csv"),
                  0, "Ann,1,,,,,0\n");
    expect_error(sh("ladder grade in --out out --gradebook out/gradebook.csv --column b"),
                 "out/gradebook.csv would be written over; keep the exported sheet outside out");
    put_file("other.csv", "name,points\nAnn,1\n");
    expect_error(sh("ladder grade in --out out --gradebook other.csv"),
                 "other.csv is neither Canvas's gradebook...");
    put_file("cut.csv", CANVAS_HEADINGS "A (1)\n\"Lee, A");
    expect_error(sh("ladder grade in --out out --gradebook cut.csv"),
                 "cannot read cut.csv: a quote in row 2 is never closed");
}
