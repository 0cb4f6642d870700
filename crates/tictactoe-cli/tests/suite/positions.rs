//! `tictactoe move` and `solve`.

use std::io::{BufRead, BufReader, Write};

use crate::common::*;
use serde_json::json;

#[test]
fn move_prints_a_square_or_every_candidate() {
    for (arguments, input, expected) in [
        ("move X../OX./O..", "", "c3\n"),
        ("move X../.O./..X --all", "", "b1 a2 c2 b3\n"),
        ("move --level easy --all XOX/XOO/.X.", "", "a3 c3\n"),
        ("move ---/-X-/--- --level expert --all", "", "a1 c1 a3 c3\n"),
        ("move --level hard", "X|X| \r\nO|O| \r\n | |X\r\n", "c2\n"),
    ] {
        assert_eq!(run(arguments, input).out, expected);
    }
    let utf16: Vec<u8> =
        "\u{feff}XX.\r\nOO.\r\n...".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run("move", utf16).out, "c1\n");

    let seeded = |seed| run(&format!("move --batch --seed {seed}"), ".../.../...\n".repeat(20));
    assert_eq!(seeded(1), seeded(1));
    assert_ne!(seeded(1), seeded(2));
}

#[test]
fn move_refuses_a_finished_or_bad_board() {
    run("move XOX/XOO/OXX", "").fails_with("the game is over (Draw)");
    run("move XX./.../...", "").fails_with("counts are off");
    run("move", "").fails_with("no board");
    run("move", b"\xff").fails_with("not text");
    run("move", [b' '; 70_000]).fails_with("64 KiB");
}

#[test]
fn a_mistyped_flag_is_named_and_a_board_may_still_begin_with_dashes() {
    for (arguments, flag) in [
        ("solve --eahc X../.../...", "'--eahc'"),
        ("solve ---/-X-/--- --eahc", "'--eahc'"),
        ("solve --porof=a/b X../.../...", "'--porof'"),
        ("move -a X../.../...", "'-a'"),
        ("move --al", "'--al'"),
    ] {
        run(arguments, "").fails_with(flag);
    }
    assert_eq!(run("move --oo-x-xx --level hard", "").code, 0);
    run("move --X/--X/--- --all", "").fails_with("counts are off");
}

#[test]
fn a_move_off_the_board_mentions_the_size() {
    for command in ["replay", "move", "solve"] {
        run(&format!("{command} --moves 'h8 h9'"), "").fails_with("--size");
    }
}

#[test]
fn the_size_is_mentioned_only_if_some_board_has_the_square() {
    for (fits, squares) in [(true, ["10", "400", "t20", "a4"]), (false, ["0", "401", "z9", "a21"])]
    {
        for square in squares {
            let refused = run(&format!("move --moves 'b2 {square}'"), "");
            refused.fails_with("off the board");
            assert_eq!(refused.err.contains("--size"), fits, "{refused:?}");
        }
    }
}

#[test]
fn a_bad_line_of_a_batch_gets_an_error_and_the_rest_go_on() {
    let input = format!("XX./OO./...\n\nXXX/OO./...\n{}\nXX OO    \r\n", ".".repeat(70_000));
    let moves = run("move --batch", &input);
    let starts: Vec<_> = moves.out.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!((moves.code, starts), (2, vec!["c1", "error:", "error:", "error:", "c1"]));

    let values = run("solve --batch", &input);
    assert_eq!(values.code, 2);
    values.says("win c1\nerror: ").says("\nover x_wins\n");
    assert!(
        run("solve --batch --json", &input).json()[3]["error"].as_str().unwrap().contains("64 KiB")
    );
}

#[test]
fn a_batch_may_end_with_blank_lines() {
    for input in ["XX./OO./...\n\n", "XX./OO./...\n \n    \n", "XX./OO./...\r\n\t\r\n\r\n"] {
        let moves = run("move --batch", input);
        assert_eq!((moves.code, moves.out.as_str()), (0, "c1\n"));
    }
    assert_eq!(run("solve --batch", "         \n").out.split(' ').next(), Some("draw"));
}

#[test]
fn an_answer_is_true_by_the_labels_that_were_written() {
    let upwards = run("move", "  A B C\n3 X X .\n2 O O .\n1 . . .");
    assert_eq!((upwards.code, upwards.out.as_str(), upwards.err.as_str()), (0, "c3\n", ""));
}

#[test]
fn a_batch_answers_each_line_before_the_next_comes() {
    let mut child = command("move --batch").spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, square) in [("XX./OO./...", "c1"), ("XX./OO./..X", "c2")] {
        writeln!(child.stdin.as_mut().unwrap(), "{board}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), square);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn solve_gives_its_fields_as_json() {
    let each = json!({ "a3": "draw", "c3": "loss" });
    assert_eq!(
        run("solve XOX/XOO/.X. --each --json", "").json(),
        [
            json!({ "board": "XOX/XOO/.X.", "status": "ongoing", "turn": "O", "value": "draw", "move": "a3", "plies": 2, "each": each })
        ]
    );
    assert_eq!(
        run("solve --json", "xxx/oo-/---").json(),
        [json!({ "board": "XXX/OO./...", "status": "x_wins" })]
    );
    assert_eq!(run("solve --size 6x5 --line 4 --memory 0 --json", "").json()[0]["value"], "win");
}

#[test]
fn solve_gives_people_a_board_and_a_sentence() {
    run("solve X../.O./..X --each", "").says(" 1  X  D  L \n 2  D  O  D \n").says("It is a draw");
    run("solve --size 4 --line 3", "").says("X to move can force a win");
    run("solve X.X/.O./O.X", "").says("O to move loses");
    run("solve XOX/XOO/OXX --each", "").says("The game is over: Draw");
}

#[test]
fn out_of_time_the_value_is_unknown_and_the_status_is_1() {
    let solve = run("solve --size 15 --time 0.05 --each --json", "");
    let object = &solve.json()[0];
    assert_eq!(
        (solve.code, &object["value"], &object["move"]),
        (1, &json!("unknown"), &json!(null))
    );
    assert_eq!(object["each"]["h8"], "unknown");
    assert_eq!(object.get("plies"), Some(&json!(null)));
}

#[test]
fn solve_says_how_soon_a_small_game_is_won() {
    run("solve XX./OO./...", "").says("X wins in 1 move.");
    run("solve X.O/.O./..X", "").says("X wins in 3 moves");
    run("solve X.X/.O./O.X", "").says("X wins in 2 moves");
    assert!(!run("solve XXX/OO./...", "").out.contains("wins in"));
    assert_eq!(run("solve X.O/.O./..X --json", "").json()[0]["plies"], 3);
}

#[test]
fn the_value_does_not_depend_on_the_threads() {
    for threads in [1, 3] {
        let solve = run(&format!("solve --size 4 --line 3 --threads {threads} --json"), "");
        assert_eq!(solve.json()[0]["value"], "win");
    }
    run("solve --threads 0", "").fails_with("--threads");
}

#[test]
fn a_position_may_be_given_as_moves() {
    assert_eq!(run("move --moves '1 4 2 5'", "").out, "c1\n");
    assert_eq!(run("move --level hard --size 15 --moves h8g8i8a1j8a2k8", "").out, "l8\n");
    let solve = run("solve --moves b2-a1 --size 4x3 --line 2 --first o --json", "");
    assert_eq!(solve.json()[0]["board"], "X.../.O../.... line=2 first=O");

    run("move --moves 'b2 b2'", "").fails_with("move 2: b2 is taken");
    run("solve --moves '1.\t5 2.\t3'", "").fails_with("move numbers");
    run("solve X../.../... --moves b2", "").fails_with("cannot be used with");
    run("move --batch --size 4", "").fails_with("cannot be used with");
    run("solve --first o", "X../.../...").fails_with("--moves");
    run("move --size 4", "X../.../...").fails_with("--moves");
}

#[test]
fn a_batch_in_utf16_reads_as_in_utf8() {
    let text = "\u{feff}XX./OO./...\r\n❌❌⬜/⭕⭕⬜/⬜⬜❌\r\n";
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16: Vec<u8> = text.encode_utf16().flat_map(bytes).collect();
        assert_eq!(run("move --batch", &utf16).out, "c1\nc2\n");
        assert_eq!(run("solve --batch", &utf16), run("solve --batch", text));
    }
}

/// The drawings in a command's output, each with the blank lines around it.
fn drawings(output: &str) -> Vec<String> {
    let has_word = |line: &str| line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1);
    let lines: Vec<&str> = output.lines().collect();
    let blocks = lines.split(|line| line.is_empty() || has_word(line));
    blocks
        .filter(|block| block.len() > 1)
        .map(|block| format!("\n{}\n\n", block.join("\n")))
        .collect()
}

#[test]
fn the_boards_that_the_commands_draw_paste_back() {
    let pasted =
        |drawing: &str| run("solve --json --time 0.01", drawing).json()[0]["board"].clone();
    let last = |arguments, input| pasted(drawings(&run(arguments, input).out).last().unwrap());
    assert_eq!(last("play --o human", "1\n5\n"), "X../.O./...");
    assert_eq!(last("play --o human", "1\n2\n4\n5\n7\n"), "XO./XO./X..");
    assert_eq!(last("play --o human --size 4x3", "a1\nd3\n"), "X.../..../...O");
    assert_eq!(last("replay --moves '1 4 2 5 3'", ""), "XXX/OO./...");
    assert_eq!(last("solve X../.O./...", ""), "X../.O./...");
    let large = run("solve --json --time 0.01 --size 12 --moves 'l12 a10'", "");
    assert_eq!(last("play --o human --size 12", "l12\na10\n"), large.json()[0]["board"]);

    let audit = run("audit easy", "");
    let drawings = drawings(&audit.out);
    assert!(drawings.len() > 1);
    for drawing in drawings {
        audit.says(&format!("to move on {}\n", pasted(&drawing).as_str().unwrap()));
    }
}

#[test]
fn solve_within_gives_the_fastest_win() {
    let solve = run("solve .XO./..XX/O.OX/..O. --within 4 --json", "");
    let object = &solve.json()[0];
    assert_eq!((solve.code, &object["value"], &object["move"]), (0, &json!("win"), &json!("b3")));
    assert_eq!((&object["win_in"], &object["first_moves"]), (&json!(3), &json!(["b3"])));
    assert_eq!((&object["plies"], &object["play"][0]), (&json!(5), &json!("b3")));

    run("solve X.X/OO./X.O --within 1", "").says("X to move wins in 1, starting with b1.");
    let batch = run("solve --batch --within 2", "XX./OO./...\n.../.../...\nXXX/OO./...\n");
    assert_eq!((batch.code, batch.out.as_str()), (1, "win_in 1 c1\nnone\nover x_wins\n"));
    run("solve --within 0", "").fails_with("above 0");
    run("solve --within 2 --each", "").fails_with("cannot be used with");
}

#[test]
fn with_no_win_within_reach_it_says_whether_that_is_proved() {
    for (arguments, is_proved, words) in [
        ("solve .XO./..XX/O.OX/..O. --within 2", true, "It is proved"),
        ("solve --size 15 --within 20 --time 0.05", false, "The time ran out"),
    ] {
        assert_eq!(run(arguments, "").says(words).code, 1);
        let object = &run(&format!("{arguments} --json"), "").json()[0];
        assert_eq!((&object["win_in"], &object["proved"]), (&json!(null), &json!(is_proved)));
        assert_eq!((&object["first_moves"], &object["play"]), (&json!([]), &json!([])));
    }
    assert_eq!(run("solve XXX/OO./... --within 2", "").says("The game is over").code, 1);
}

#[test]
fn solve_writes_a_whole_proof_or_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |arguments: &str| finish(command(arguments).current_dir(&folder), b"");
    let claim = || {
        let proof = std::fs::File::open(folder.path().join("p")).unwrap();
        let claim = tictactoe_check::check(proof).unwrap();
        format!("{} {}", claim.board, claim.value)
    };
    assert_eq!(solve("solve X../.O./..X --proof p --json").json()[0]["value"], "draw");
    assert_eq!(claim(), "X../.O./..X draw");

    let late = solve("solve --size 11 --proof p --time 0.05");
    assert!(late.code == 1 && late.err.contains("No proof was written"), "{}", late.err);
    solve("solve --size 15 --proof p").fails_with("up to 128 squares");
    solve("solve --size 11 --proof nowhere/p").fails_with("cannot write the proof to nowhere/p");
    solve("solve --size 11 --proof .").fails_with("cannot write the proof to .");
    solve("solve --size 11 --proof new/").fails_with("cannot write the proof to new/");
    solve("solve --size 11 --proof q --time 0.05");
    solve("solve --batch --proof p").fails_with("cannot be used with");
    assert_eq!(claim(), "X../.O./..X draw");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
