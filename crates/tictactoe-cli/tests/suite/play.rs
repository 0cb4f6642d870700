//! `tictactoe play`, through pipes.

use std::fs;
use std::io::Write;

use crate::common::*;

/// Two people type these words, a line each.
fn two_people(flags: &str, words: &str) -> Run {
    run(&format!("--o human {flags}"), words.replace(' ', "\n"))
}

/// The marks of the last 3×3 board drawn.
fn last_board(run: &Run) -> String {
    let rows = run.out.lines().filter(|line| line.matches('|').count() == 2);
    let mark = |cell: &str| cell.chars().find(|c| "XO".contains(*c)).unwrap_or('.');
    let rows: Vec<String> = rows.map(|row| row.split('|').map(mark).collect()).collect();
    rows[rows.len() - 3..].join("/")
}

#[test]
fn typing_every_square_finishes_a_game_against_each_level() {
    for level in ["easy", "MEDIUM", "win-block", "expert", "impossible"] {
        for first in ["x", "o"] {
            let game = run(
                &format!("play --o {level} --first {first} --seed 1"),
                "1\n2\n3\n4\n5\n6\n7\n8\n9\n",
            );
            assert_eq!((game.code, game.results().len()), (0, 1), "{}", game.out);
            game.says("O (Computer) plays").says("Type new");
        }
    }
}

#[test]
fn a_seed_repeats_a_game_between_computers() {
    let game = |seed| run(&format!("--x easy --o hard --size 20 --seed {seed}"), "");
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
    assert_eq!(game(1).results().len(), 1);
    assert!(game(1).out.lines().all(|line| line.len() <= 80));
}

#[test]
fn the_last_move_and_the_winning_line_stand_out_without_colour() {
    two_people("", "5").says(" 1 | 2 | 3 \n---+---+---\n 4 |(X)| 6 \n").says("O to move");
    two_people("--size 4x2 --line 2", "a1 d2 b1")
        .says("    a  b  c  d\n 1 [X][X] .  . \n 2  .  .  .  O \n");
}

#[test]
fn a_refused_line_says_why_and_costs_no_turn() {
    for (line, reason) in [
        (&b"5"[..], "b2 is taken by X"),
        (b"0", "1 to 9"),
        (b"10", "1 to 9"),
        (b"-1", "1 to 9"),
        (b"99999999999999999999", "1 to 9"),
        (b"0 0", "count from 1"),
        (b"abc", "looks like b2, 5, or a row and column such as 2 3.\nType help"),
        (b"\xff\xfe\x1b[2J", "Type help"),
        (b"save", "needs a file"),
        (&[b'1'; 64 * 1024 + 1], "64 KiB"),
    ] {
        let game = run("--o human", [b"\xef\xbb\xbf5\r\n\n", line, b"\n(1, 1)"].concat());
        assert_eq!(game.says(reason).out.matches("Sorry").count(), 1);
        assert_eq!(last_board(&game), "O../.X./...");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_line_larger_than_memory_is_skipped() {
    let script = "(echo 5; head -c 300000000 /dev/zero; echo; echo 1) | (ulimit -v 200000; \"$0\" --o human)";
    let output = std::process::Command::new("sh").args(["-c", script, BINARY]).output().unwrap();
    let game = Run { code: 0, out: String::from_utf8(output.stdout).unwrap(), err: String::new() };
    assert!(output.status.success());
    assert_eq!(last_board(game.says("64 KiB")), "O../.X./...");
}

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    for arguments in [
        "play",
        "move --batch",
        "solve --batch",
        "arena",
        "audit search",
        "completions bash",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = command(arguments).stdout(writer).spawn().unwrap();
        _ = child.stdin.take().unwrap().write_all(b"X../.../...\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments}");
    }
}

#[test]
fn a_finished_game_scores_once_and_leaves_nothing_behind() {
    let game = two_people("--x-name Draw --o-name 'O wins\x1b'", "1 4 2 5 3 6 hint score NEW 1");
    assert_eq!(game.results(), ["X wins: Draw takes the game."]);
    game.says("the game is over; type new");
    assert_eq!(game.out.matches("Score: Draw 1, O wins 0, draws 0").count(), 2);
    assert_eq!(last_board(&game), "X../.../...");
}

#[test]
fn commands_work_at_the_prompt() {
    let help = two_people("", "help Quit 5");
    for command in [
        "undo",
        "redo",
        "hint",
        "review",
        "board",
        "score",
        "save FILE",
        "new",
        "against",
        "matches",
        "delete N",
    ] {
        help.says(&format!("\n  {command} "));
    }
    assert_eq!(last_board(&help), ".../.../...");

    two_people("", "1 5 9 hint").says(" 1  X  D  L \n").says("Try b1, square 2: it holds the draw");
    assert!(!two_people("", "hint").says("Try b2").out.contains("W wins"));
    assert_eq!(last_board(&two_people("", "1 5 undo undo redo")), "X../.../...");
    let undone = two_people("", "1 4 2 5 3 undo score");
    assert!(
        undone.out.ends_with("Score: Player X 0, Player O 0, draws 0\nX to move (Player X)>\n")
    );
    assert_eq!(last_board(&run("", "5\nundo\n")), ".../.../...");
    run("--first o", "undo\n").says("nothing to undo");
    assert_eq!(last_board(&two_people("--first alternate", "1 4 2 5 3 new 5")), ".../.O./...");
}

#[test]
fn undo_brings_back_the_game_that_new_left_unfinished() {
    let game = two_people("", "5 1 new undo");
    assert_eq!(last_board(game.says("undo brings it back")), "O../.X./...");
}

#[test]
fn after_the_end_an_unreadable_line_is_told_that_the_game_is_over() {
    two_people("", "1 4 2 5 3 n").says("the game is over; type new");
}

#[test]
fn a_near_miss_gets_the_command_and_runs_nothing() {
    for (typed, meant) in
        [("udno", "undo"), ("HNT", "hint"), ("reveiw", "review"), ("quiet", "quit")]
    {
        let game = two_people("", &format!("5 {typed} 1"));
        assert_eq!(last_board(game.says(&format!("Try {meant}."))), "O../.X./...");
    }
}

#[test]
fn review_lists_the_last_games_mistakes_and_plays_on_from_one() {
    two_people("", "5 review").says("no game of this match is over");
    let game = "1\n5\n9\n3\n2\n7\n";
    let reviewed = run("--o human", format!("{game}new\n4\nreview\nreview 7\n6\n"));
    reviewed.says("\n5. X plays b1, which throws away the win; a3 keeps it.\n").says("1 to 6");
    assert_eq!((reviewed.results().len(), last_board(&reviewed)), (1, ".../X.O/...".into()));

    let again = run("--o human", format!("{game}review 5\n7\nscore\n"));
    assert_eq!(last_board(again.says("Player O 1")), "X.O/.O./X.X");
}

#[test]
fn review_passes_over_unfinished_games_and_loses_none() {
    let folder = tempfile::tempdir().unwrap();
    let here = |arguments: &str, input: &str| {
        finish(command(arguments).current_dir(&folder), input.replace(',', "\n").as_bytes())
    };
    here("--o human --save m", "9,new,1,4,2,5,3,new,7,8,9,review,review 2,quit").says("Game 2: a1");
    here("replay m", "").says("Game 4 of 4").says("3. X plays c3");
}

#[test]
fn against_goes_back_to_each_opponents_match() {
    let game =
        run("--o human", "1\n4\n2\n5\n3\nagainst Expert\n5\nagainst friend\nagainst\nagainst wiz");
    game.says("O is Computer (expert)").says("needs a level").says("choose human, easy");
    assert_eq!(game.out.matches("Score: Player X 1").count(), 2);
}

#[test]
fn board_draws_the_board_again_but_not_the_result() {
    let game = two_people("", "1 4 2 5 3  y board");
    assert_eq!((game.out.matches("[X]|[X]|[X]").count(), game.results().len()), (2, 1));
}

#[test]
fn a_program_plays_either_side_and_such_a_match_is_never_saved() {
    let program = bot(&[BINARY, "move", "--batch"]);
    let both = run(&format!("--x {program} --o {program} --o-name Two"), "save m\n");
    assert_eq!(both.results(), ["Draw: the board is full."]);
    both.says("O is Two (a program)").says("Sorry, a match with a program is never saved");
    assert_eq!(last_board(&run(&format!("play --o {program}"), "1\n")), "X../.O./...");
    assert_eq!(last_board(&run(&format!("play --o {program}"), "1\nundo\n")), ".../.../...");

    for flag in ["--save", "--resume"] {
        run(&format!("--o {program} {flag} m"), "").fails_with("never saved");
    }
    run("--o run:no-such-program", "").fails_with("cannot run");
    run("--o cs50:a.py --first alternate", "").fails_with("with X first");
}

#[cfg(unix)]
#[test]
fn after_a_programs_failure_nobody_moves_for_it_and_the_game_can_be_undone() {
    let game =
        run(&format!("--o {}", script("while read b; do echo b2; done")), "5\n1\nretry\nundo\n1\n");
    assert_eq!(game.out.matches("failed: b2 is taken by X").count(), 2);
    assert_eq!((game.code, last_board(game.says("the program's move"))), (0, "X../.O./...".into()));
}

#[test]
fn a_saved_match_resumes_and_replays() {
    let folder = tempfile::tempdir().unwrap();
    let here = |arguments: &str, input: &str| {
        finish(command(arguments).current_dir(&folder), input.as_bytes())
    };
    here("--o human --x-name Ada --save m", "1\n4\n2\n5\n3\n");
    let saved = fs::read(folder.path().join("m")).unwrap();

    let refused = here("--save m", "5\n");
    refused.fails_with("--resume");
    assert_eq!(refused.out, "");
    here("", "save m\n").says("--resume");
    here("--resume m --size 4", "").fails_with("--size contradicts");
    here("--resume m --save n", "").fails_with("cannot be used with");
    here("--resume missing", "").fails_with("cannot open missing");
    assert_eq!(here("--resume m", "").results(), ["X wins: Ada takes the game."]);
    assert_eq!(fs::read(folder.path().join("m")).unwrap(), saved);

    here("--resume m", "new\n5\nsave \"Two Words\"\n1\n").says("Saved to Two Words");
    assert_eq!(last_board(&here("--resume m", "")), ".../.X./...");
    let replay = here("replay 'Two Words'", "");
    assert_eq!(replay.results(), ["X wins at move 5."]);
    replay.says("Game 2 of 2: X is Ada").says("Unfinished, with X to move");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_last_good_file_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    finish(command("--o human --save m").current_dir(&folder), b"5\n");
    let saved = fs::read(folder.path().join("m")).unwrap();

    // No file may grow, as on a full disk.
    let script = "trap '' XFSZ; ulimit -f 0; printf '1\\n2\\n' | \"$0\" --resume m";
    let output =
        std::process::Command::new("sh").args(["-c", script, BINARY]).current_dir(&folder).output();
    let output = output.unwrap();
    assert!(output.status.success());
    assert_eq!(String::from_utf8(output.stderr).unwrap().matches("cannot save to m").count(), 2);
    assert_eq!(fs::read(folder.path().join("m")).unwrap(), saved);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn bad_arguments_name_the_cause() {
    for (arguments, cause) in [
        ("--o wizard", "choose human, easy"),
        ("--size 21", "1 to 20"),
        ("--size 4 --line 5", "choose 1 to 4"),
        ("--first '\x1b[2J\x07'", "choose x, o or alternate"),
        ("--x-name ''", "1 to 40 characters"),
        ("solve --time 0", "above 0"),
        ("solve --time nan", "above 0"),
        ("solve X../.../... --size 3", "cannot be used with"),
        ("replay", "no recent match"),
        ("replay --size 4", "--moves"),
    ] {
        run(arguments, "").fails_with(cause);
    }
}

#[test]
fn every_help_ends_with_an_example() {
    for name in ["", "play", "move", "solve", "replay", "audit", "arena", "completions"] {
        let help = run(&format!("{name} --help"), "").out;
        let last_lines = Vec::from_iter(help.lines().rev().take(2));
        assert_eq!(last_lines[1], "Example:", "{help}");
        assert!(last_lines[0].contains(&format!("tictactoe {name}")), "{help}");
    }
}

#[test]
fn completions_offer_the_flags_and_their_words() {
    let script = String::from_utf8(command("completions bash").output().unwrap().stdout).unwrap();
    for words in ["--x-name", "expert impossible human\"", "expert impossible\"", "x o alternate"] {
        assert!(script.contains(words), "{words}");
    }
}
