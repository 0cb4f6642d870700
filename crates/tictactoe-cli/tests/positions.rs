//! `tictactoe move` and `solve`.

mod common;

use std::io::{BufRead, BufReader, Write};

use common::*;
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
    run("move --al", "").fails_with("neither a flag nor a board");
    run("move", "").fails_with("no board");
    run("move", b"\xff").fails_with("not text");
    run("move", [b' '; 70_000]).fails_with("64 KiB");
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
            json!({ "board": "XOX/XOO/.X.", "status": "ongoing", "turn": "O", "value": "draw", "move": "a3", "each": each })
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
}
