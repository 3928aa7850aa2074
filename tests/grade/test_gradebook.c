#include "harness/shell.h"
#include "harness/zip.h"

SHELL_SUITE(gradebook);

#define CANVAS_HEADINGS "Student,ID,SIS User ID,SIS Login ID,Section,"

Test(gradebook, canvas_changes_only_the_scores) {
    only_in_test_all("Python");
    must("mkdir in; cp \"$SRC/data/pitfalls/returns-nothing.py\" in/leeann_11_1_a.py;"
         "touch in/{leeann_12_2_a.pdf,newcomer_99_3_a.pdf,rust_14_4_a.rs}");
    put_file("book.csv", CANVAS_HEADINGS
             "\"Essay, draft (1)\",Ladders (2),Final Score\r\n"
             ",,,,,,Manual Posting,\r\n    Points Possible,,,,,5.00,15.00,(read only)\r\n"
             "\"Lee, Ann\",11,007,al,\"A\nB\",4.50,,90\r\n\"Lee, Ann\",12,008,al2,A,EX,,\r\n"
             "\"Park, Jo\",13,,jp,A,,,\r\n\"Rust, R\",14,,rr,A,,,\r\n");
    ran run = sh("ladder grade in --out out --gradebook book.csv");
    expect_message(
        run, 2, "filled in the column \"Ladders (2)\" of out/gradebook.csv, for Canvas to import");
    expect_message(run, 2, "submitted, but not matched in the gradebook: newcomer (99)");
    expect_message(run, 2,
                   "in the gradebook with no submission, and left unchanged: Park, Jo (13)");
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
                   "submitted, but not matched in the gradebook: 김민수 (8)");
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
    put_file("book.csv", CANVAS_HEADINGS "Ladder (1)\nAnn,1,20260001,al,A,\nJo,2,20260002,jp,A,\n"
                                         "\"Kim, Minsu\",3,,k1,A,\n\"Kim, Minsu\",4,,k2,A,\n");
    expect_message(sh("ladder grade in --out out --gradebook book.csv"), 0,
                   "submitted, but not matched in the gradebook: 3; Kim Minsu");
    expect_output(sh("sed 's/.*,//' out/gradebook.csv"), 0, "Ladder (1)\n0\n0\n\n\n");
}

Test(gradebook, a_sheet_that_a_data_tool_has_saved) {
    must("mkdir in; touch in/ann_11_1_a.pdf");
    put_file("book.csv", CANVAS_HEADINGS "Ladder (1)\nPoints Possible,,,,,n/a\nAnn,11.0,,,A,\n");
    expect_message(sh("ladder grade in --out out --gradebook book.csv"), 0,
                   "the sheet gives no maximum for it, so the scores are out of 100");
    expect_output(sh("tail -1 out/gradebook.csv"), 0, "Ann,11.0,,,A,0\n");
}

Test(gradebook, asks_before_grading_where_it_is_unclear) {
    must("mkdir in out; touch in/ann_1_1_a.pdf");
    put_file("two.csv", CANVAS_HEADINGS "A (1),B (2)\nAnn,1,,,,,\n");
    expect_error(sh("ladder grade in --out out --gradebook two.csv"),
                 "use --column to choose one of the assignments in two.csv: \"A (1)\", \"B (2)\"");
    expect_output(sh("ladder grade in --out out --gradebook two.csv --column b > /dev/null; tail "
                     "-1 out/gradebook.csv"),
                  0, "Ann,1,,,,,0\n");
    expect_error(sh("ladder grade in --out out --gradebook out/gradebook.csv --column b"),
                 "out/gradebook.csv would be overwritten; keep the exported sheet outside out");
    put_file("other.csv", "name,points\nAnn,1\n");
    expect_error(sh("ladder grade in --out out --gradebook other.csv"),
                 "other.csv is neither Canvas's gradebook...");
    put_file("cut.csv", CANVAS_HEADINGS "A (1)\n\"Lee, A");
    expect_error(sh("ladder grade in --out out --gradebook cut.csv"),
                 "cannot read cut.csv: a quote in row 2 is never closed");
}

#define ROWS "--dry-run --gradebook book.csv | sed -n 's/  gradebook  //p'"
#define RIGHT_C "\"$SRC/tests/fixtures/correct/programmers.c\""

Test(gradebook, loses_no_mark_and_lists_those_that_change) {
    must("mkdir in; tee in/{a_1_1,b_2_2,c_3_3}_a.c < " RIGHT_C
         "; touch in/{d_4_4,e_5_5}_a.pdf in/f_6_6_a.rs");
    put_file("book.csv", "LastName,FirstName,ID,Section,Word ladder (7)\nPoints Possible,,,,10.00\n"
                         "A,a,1,,EX\nB,b,2,,3.50\nC,c,3,,10.00\nD,d,4,,9\nE,e,5,,\nF,f,6,,2\n");
    ran run = sh("ladder grade in --out out --gradebook book.csv");
    expect_message(run, 2, "grades that were changed: B, b (2) from 3.50 to 10");
    expect_message(run, 2,
                   "grades that were kept: A, a (1) keeps EX, because it is not a number; D, d (4) "
                   "keeps 9, because no "
                   "code was submitted; F, f (6) keeps 2, because the submission was not run");
    expect_output(sh("tail -n +3 out/gradebook.csv | cut -d, -f5 | xargs"), 0,
                  "EX 10 10.00 9 0 2\n");
}

Test(gradebook, keeps_an_earlier_comment) {
    put_zip("in.zip", "Ann_7_assignsubmission_file/a.pdf", "", "Bo_8_assignsubmission_file/a.pdf",
            "");
    put_file("book.csv",
             "ID,Naam,Status,Cijfer,Maximum,Wijzigbaar,Gewijzigd (cijfer),Feedback,Doelen\n"
             "Deelnemer 7,Ann,,,15,Ja,-,see me,\nDeelnemer 8,Bo,,9,15,Ja,-,by hand,\n");
    expect_output(sh("ladder grade in.zip --out out --gradebook book.csv > /dev/null; tail -2 "
                     "out/gradebook.csv"),
                  0,
                  "Deelnemer 7,Ann,,0,15,Ja,-,Score: 0 of 100. ...<hr>see me,\nDeelnemer "
                  "8,Bo,,9,15,Ja,-,by hand,\n");
}

Test(gradebook, a_column_is_never_guessed_but_is_remembered_for_its_class) {
    must("mkdir in next; tee in/{ann_1_1,bo_2_2,cy_3_3}_a.c next/cy_3_6_a.c < " RIGHT_C
         "; sed 's/$/ /' " RIGHT_C " | tee next/{ann_1_4,bo_2_5}_a.c");
    put_file("book.csv", CANVAS_HEADINGS "Essay (1),Current Score\nAnn,1,,,,,\n");
    const char *options = "--out out --gradebook book.csv";
    expect_error(sh("ladder grade in %s", options),
                 "use --column to choose one of the assignments in book.csv: \"Essay (1)\"");
    expect_error(sh("ladder grade in %s --column 'current score'", options),
                 "the column \"Current Score\" of book.csv does not belong to an assignment");
    must("ladder grade in %s --column essay; mv in again", options);
    expect_message(sh("ladder grade again %s", options), 0,
                   "the column is \"Essay (1)\", as in the last run");
    expect_error(sh("rm -r again; mv next in; ladder grade in %s", options),
                 "use --column to choose ...");
}

Test(gradebook, refuses_what_takes_no_points_in_any_language) {
    must("mkdir in; touch in/ann.pdf");
    const char *const sheets[][2] = {
        {CANVAS_HEADINGS "Ladder (1)\nPunkte,,,,,\"0,00\"\nAnn,1,,,,\n",
         "... is worth 0,00 points; ..."},
        {"ID,Nom,Statut,Note,Maximum,Modifiable\nParticipant 1,Ann,Remis,,0,Oui\n",
         "... is worth 0 points; ..."},
        {"ID,이름,상태,성적,척도,변경\n참가자 1,Ann,제출,,\"미흡\n우수\",예\n",
         "... is graded on a scale; ..."},
        {"ID,Nom,Statut,Note,Barème,Modifiable\nParticipant 1,Ann,Remis,2,\"1\n2\",Oui\n",
         "... is graded on a scale; ..."}};
    for (size_t i = 0; i < G_N_ELEMENTS(sheets); i++) {
        put_file("book.csv", sheets[i][0]);
        expect_error(sh("ladder grade in --dry-run --gradebook book.csv"), sheets[i][1]);
    }
}

Test(gradebook, an_id_of_another_kind_matches_nothing_and_a_different_one_forbids_the_name) {
    put_file("book.csv", CANVAS_HEADINGS
             "Ladder (1)\nAnn Lee,501,7,al@x.edu,A,\nKim Minsu,502,8,mk@x.edu,A,\n");
    put_zip("a.zip", "Kim Minsu_7_assignsubmission_file/a.py", "",
            "Nobody_8_assignsubmission_file/a.py", "");
    expect_output(sh("ladder grade a.zip " ROWS), 0, "Kim Minsu (502)\nnot matched\n");
    put_zip("a.zip", "submission_1/a.py", "", "submission_2/a.py", "", "submission_metadata.yml",
            ("submission_1: {':submitters': [{':name': Kim Minsu, ':sid': '9'}]}\n"
             "submission_2: {':submitters': [{':name': Ann Lee, ':email': other@x.edu}]}\n"));
    expect_output(sh("ladder grade a.zip " ROWS), 0, "not matched\nnot matched\n");
    put_zip("a.zip", "kimminsu_501_1_a.py", "", "otters_502_2_a.py", "");
    expect_output(sh("ladder grade a.zip " ROWS), 0, "not matched\nKim Minsu (502)\n");
}

Test(gradebook, a_sheet_or_a_name_that_is_not_utf8_is_shown_as_it_was_read) {
    put_zip("in.zip", "M\x81ller.pdf", "", "M\x94ller.pdf", "");
    put_file("book.csv", CANVAS_HEADINGS "Ladder (1)\nM\x81ller,1,,,,\n");
    ran run = sh("ladder grade in.zip --dry-run --gradebook book.csv");
    expect_message(run, 0,
                   "book.csv is not UTF-8, so it was read as cp949 (Korean), which gives "
                   "\"M걄ler\". ... --encoding ...");
    expect_message(run, 0, "a file's name is not UTF-8, ... \"M걄ler.pdf\". ... --encoding ...");
    run = sh("ladder grade in.zip --dry-run --gradebook book.csv --encoding cp437");
    expect_line(run, 0, "gradebook Müller (1)");
    cr_assert_null(strstr(run.err, "UTF-8"));
    put_file("book.csv", CANVAS_HEADINGS "Ladder (1)\nRen\xe9,1,,,,\n");
    expect_error(sh("ladder grade in.zip --dry-run --gradebook book.csv"),
                 "cannot read book.csv: it cannot be read as cp949. ...");
}

Test(gradebook, a_number_that_all_students_share_is_not_moodles_maximum) {
    must("mkdir in; touch in/ann.pdf");
    const char *const cases[][2] = {{",10", "the column is \"Cijfer\""},
                                    {"vrij,10", "the column is \"Cijfer\""},
                                    {",\"goed\nfout\"", "... is graded on a scale; ..."},
                                    {",goed of fout", "cannot tell which column ..."}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf(
            "ID,Naam,Telefoon,Afdeling,Status,Cijfer,Maximum,Wijzigbaar,Gewijzigd (cijfer)\n"
            "Deelnemer 1,Ann,,12,In,%s,Ja,-\nDeelnemer 2,Bo,,12,In,%s,Ja,-\n",
            cases[i][0], strchr(cases[i][0], ','));
        put_file("book.csv", text);
        expect_message(sh("ladder grade in --dry-run --gradebook book.csv"), i < 2 ? 0 : 2,
                       cases[i][1]);
    }
}

Test(gradebook, a_total_is_no_assignment_in_any_language) {
    must("mkdir in; touch in/ann.pdf");
    put_file("book.csv", "학생,ID,HW (5),Ladders 현재 점수\n배점,,20,읽기 전용\nAnn,1,,\n");
    expect_error(sh("ladder grade in --dry-run --gradebook book.csv"),
                 "use --column to choose ...");
}

Test(gradebook, a_sheet_with_no_assignment_gets_a_new_one) {
    must("mkdir in; touch in/ann_1_1_a.pdf");
    put_file("book.csv", "Student,ID\nAnn,1\n");
    const char *run = "ladder grade in --out out --gradebook book.csv > /dev/null",
               *show = "cat out/gradebook.csv";
    expect_output(sh("%s; %s", run, show), 0, "Student,ID,Word ladder\nAnn,1,0\n");
    expect_output(sh("%s --column HW; %s; %s", run, run, show), 0, "Student,ID,HW\nAnn,1,0\n");
}

Test(gradebook, a_group_that_is_named_after_a_student_is_not_that_student) {
    put_zip("a.zip", "Yu_3_assignsubmission_file/a.py", "");
    put_file("book.csv",
             "ID,Name,Status,Gruppe,Bewertung,Bestwertung\nTeilnehmer/in2,Bo Yu,-,Yu,,10\n"
             "Teilnehmer/in3,Cy Yu,-,Lee,,10\n");
    expect_output(sh("ladder grade a.zip " ROWS), 0, "Bo Yu (2)\n");
    expect_output(sh("cut -d, -f1-3,5- book.csv > b; mv b book.csv; ladder grade a.zip " ROWS), 0,
                  "not matched\n");
    put_zip("a.zip", "Bo Yu_2_assignsubmission_file/a.py", "");
    put_file("book.csv",
             "ID,Name,Status,Gruppe,Bewertung,Bestwertung\nTeilnehmer/in2,Bo Yu,-,Bo Yu,,10\n"
             "Teilnehmer/in3,Cy Yu,-,Bo Yu,,10\n");
    expect_output(sh("ladder grade a.zip " ROWS), 0, "Bo Yu (2)\nCy Yu (3)\n");
}

Test(gradebook, a_numbered_copy_of_a_plain_file_contests_its_row) {
    must("mkdir in; touch in/{ann,'ann (1)','bo (1)'}.py");
    put_file("book.csv", "Student,ID,Ladder (1)\nAnn,1,\nBo,2,\n");
    expect_output(sh("ladder grade in " ROWS), 0, "not matched\nnot matched\nBo (2)\n");
}

Test(gradebook, an_assignment_of_a_thousand_points) {
    must("mkdir in; touch in/ann_1_1_a.pdf; printf 'student,score\\n1,33.33' > a.csv");
    const char *const cases[][2] = {{"1,000.00", "Ann;1;333.3\n"},
                                    {"1.000,00", "Ann;1;\"333,3\"\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        must("printf 'Student;ID;Ladder (1)\\nPoints;;%s\\nAnn;1;' > book.csv; "
             "ladder grade in --out out --gradebook book.csv --adjust a.csv",
             cases[i][0]);
        expect_output(sh("tail -1 out/gradebook.csv"), 0, cases[i][1]);
    }
}
