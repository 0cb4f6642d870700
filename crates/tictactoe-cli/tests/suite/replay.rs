//! `tictactoe replay`, through pipes.

use std::fs;

use crate::common::*;

#[test]
fn replay_marks_mistakes_and_names_a_better_move() {
    let replay = run("replay --moves '1 2 5 9 3 7 4 6 8' --first o", "");
    replay.says("1. O plays a1.\n").says("2. X plays b1, which throws away the draw");
    replay.says("5. O plays c1, which throws away the win");
    assert_eq!(replay.results(), ["Draw at move 9."]);
    run("replay --moves '5 5'", "").fails_with("move 2: b2 is taken");
}

#[test]
fn replay_opens_a_piskvork_game_by_its_header() {
    let folder = tempfile::tempdir().unwrap();
    let replay = |name: &str, contents: &[u8]| {
        fs::write(folder.path().join(name), contents).unwrap();
        finish(command(&format!("replay {name}")).current_dir(&folder), b"")
    };
    let game = b"Piskvorky 4x3, 2:2, 0\r\n2,2,0\r\n4,3,10\r\nPi\x9akvorky.zip\r\ntwo.zip\r\n-1\r\n";
    let expected = run("replay --size 4x3 --moves 'b2 d3'", "");
    expected.says("2. O plays d3");
    assert_eq!([&replay("game.psq", game), &replay("game.txt", game)], [&expected; 2]);
    replay("other.PSQ", b"size = 3").fails_with("Piskvork");
    replay("long.psq", &[game, &[b' '; 64 * 1024][..]].concat()).fails_with("64 KiB");
}

#[test]
fn replay_says_where_a_tournament_may_have_judged_otherwise() {
    let folder = tempfile::tempdir().unwrap();
    let replay = |name: &str, contents: &str| {
        fs::write(folder.path().join(name), contents).unwrap();
        finish(command(&format!("replay {name}")).current_dir(&folder), b"")
    };
    // On so small a board, the review of each game is quick.
    let game = |moves: &str| replay("game.psq", &format!("Piskvorky 8x5, 11:11, 0\n{moves}"));
    let in_row_3 = |columns: &[usize]| {
        let turn = |column| format!("{column},3,0\n{column},1,0");
        let turns = Vec::from_iter(columns.iter().map(turn)).join("\n");
        turns.rsplit_once('\n').unwrap().0.to_owned()
    };

    let five = game(&in_row_3(&[3, 4, 5, 7, 6]));
    assert!(five.out.ends_with("X wins at move 9.\n"), "{five:?}");
    let six = in_row_3(&[3, 4, 5, 7, 8, 6]);
    game(&six).says("X wins at move 11.\nThat line is longer than five");
    for rules in ["Renju", "Standard", "Caro"] {
        let other = game(&format!("{six}\none.zip\ntwo.zip\n-1\n2,{rules}\r\n"));
        other.says("11. X plays f3.").says(&format!("names the {rules} rules"));
        assert!(!other.out.contains("wins") && !other.out.contains("throws"), "{}", other.out);
    }
    game(&format!("{six}\n-1\n1,Freestyle")).says("X wins at move 11.");
    game(&format!("{}\n-1\n1,Renju", in_row_3(&[3, 4, 5, 7, 6]))).says("X wins at move 9.");
    game(&format!("{six}\n1,5,0")).says("longer than five").says("The file goes on");
    game("7,3,0\n7,4,0\n8,3,0\n8,4,0\n8,3,0")
        .says("4. O plays h4")
        .says("X forfeits: move 5: h3 is taken");
    game("8;8;0").fails_with("\"8;8;0\" is not a move");
}

#[test]
fn another_kind_of_file_is_told_which_kinds_open() {
    let folder = tempfile::tempdir().unwrap();
    for contents in
        [&b"(;GM[4]SZ[15];B[hh])"[..], b"<?xml version='1.0'?>", b"15\n8 8\n", b"\x89PNG"]
    {
        fs::write(folder.path().join("game"), contents).unwrap();
        for arguments in ["replay game", "--resume game"] {
            let refused = finish(command(arguments).current_dir(&folder), b"");
            for words in ["not a saved match", ".toml", "Piskvork game (.psq)"] {
                refused.fails_with(words);
            }
        }
    }
}
