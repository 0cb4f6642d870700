//! The Gomocup protocol: other people's engines as bots, and ours as an engine.

use std::fs;

use crate::common::*;
use tempfile::{TempDir, tempdir};

fn engine(words: &[&str]) -> String {
    bot(words).replacen("run:", "gomocup:", 1)
}

/// A shell script that obeys these cases, in which `$word` is a command's first word.
fn scripted(cases: &str) -> String {
    engine(&["sh", "-c", &format!("while read word rest; do case $word in {cases} esac; done")])
}

fn run_in(folder: &TempDir, arguments: &str, input: &str) -> Run {
    finish(command(arguments).current_dir(folder), input.as_bytes())
}

/// Our engine's replies to these commands, which are parted by semicolons.
fn replies(commands: &str) -> Vec<String> {
    let run = run("gomocup", commands.replace(';', "\r\n"));
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    run.out.lines().map(str::to_owned).collect()
}

/// It fills the top row from the left, and so wins unless it is blocked.
const TOP_ROW: &str = "BEGIN*|TURN|DONE*) echo $((n += 1)),0;;";

#[test]
fn our_engine_plays_through_our_adapter() {
    let ours = engine(&[BINARY, "gomocup"]);
    for size in ["20", "12x9"] {
        let flags = format!("--size {size} --games 2 --info max_node=5000 --json");
        let rows = run(&format!("arena {ours} random {flags}"), "").json();
        assert_eq!([&rows[0]["x_wins"], &rows[1]["o_wins"]], [1.0, 1.0]);
    }
}

#[test]
fn an_engine_that_knows_only_three_commands_has_a_place_in_the_arena() {
    let [top, next] = [",0", ",1"]
        .map(|row| scripted(&format!("START) echo OK;; {}", TOP_ROW.replace(",0", row))));
    let rows = run(&format!("arena {top} {next} --size 20 --games 3 --json"), "").json();
    assert_eq!([&rows[0]["x_wins"], &rows[1]["x_wins"]], [1.0, 1.0]);
}

#[test]
fn a_game_goes_on_by_turn_and_any_other_position_is_sent_whole() {
    let folder = tempdir().unwrap();
    let logged =
        scripted(&format!("START) echo OK;; {TOP_ROW} esac; echo $word $rest >> log; case . in"));
    let play = |flags: &str, input| {
        run_in(&folder, &format!("play --size 15 {flags} {logged}"), input);
        let log = fs::read_to_string(folder.path().join("log")).unwrap();
        fs::remove_file(folder.path().join("log")).unwrap();
        let lines = log.lines().map(str::trim).filter(|line| !line.starts_with("INFO"));
        Vec::from_iter(lines).join(";")
    };
    assert_eq!(play("--o human --x", "h9\n"), "START 15;BEGIN;TURN 7,8;END");
    assert_eq!(
        play("--o", "h9\nh10\nundo\ni9\n"),
        "START 15;TURN 7,8;TURN 7,9;END;START 15;BOARD;7,8,2;1,0,1;8,8,2;DONE;END"
    );
}

#[test]
fn chatter_and_any_line_ending_are_taken() {
    for cases in [
        format!("START) echo OK;; {TOP_ROW}"),
        format!("START) echo hello; echo OK - good;; INFO) echo UNKNOWN;; {TOP_ROW}"),
        r"START) printf 'OK\r';; BEGIN*|TURN) printf '\r\nMESSAGE 1,1\r\n%s, 0\r' $((n += 1));;"
            .into(),
        "START) echo OK;; BEGIN*|TURN) echo SUGGEST $((n += 1)),0;; PLAY) echo $rest;;".into(),
    ] {
        let game =
            run(&format!("--size 20 --x {} --o human", scripted(&cases)), "a9\nb9\nc9\nd9\n");
        assert!(game.says("plays f1").results()[0].starts_with("X wins"), "{game:?}");
    }
}

#[test]
fn a_failure_names_its_cause_in_a_line_or_two() {
    for (cases, timeout, cause) in [
        ("START) echo ERROR only 15;;", 30.0, "it refused START 20: ERROR only 15"),
        ("START) echo UNKNOWN;;", 30.0, "it refused START 20"),
        ("START) yes MESSAGE;;", 0.5, "timed out after 500ms on START 20"),
        ("START) echo OK;; BEGIN*) echo h8;;", 3.0, "on BEGIN; it last said h8"),
        (
            "START) echo OK;; BEGIN*) seq 99 >&2; exit 3;;",
            30.0,
            "(exit status: 3)\nThe end of its standard error: 99",
        ),
        ("START) echo OK;; BEGIN*) echo 20,-1;;", 30.0, "it played 20,-1"),
        (
            "START) echo OK;; BEGIN*|TURN) echo 0,0;;",
            30.0,
            "at move 3: it played 0,0, which is no empty",
        ),
    ] {
        let arena = run(
            &format!("arena {} expert --size 20 --games 1 --timeout {timeout}", scripted(cases)),
            "",
        );
        arena.fails_with(cause);
        assert!(arena.err.lines().count() <= 3 && !arena.err.contains("....."), "{arena:?}");
    }
}

#[test]
fn what_the_protocol_cannot_express_is_refused_before_the_start() {
    let folder = tempdir().unwrap();
    for (arguments, cause) in [
        ("arena BOT easy", "only five in a row"),
        ("arena BOT easy --size 15 --line 6 --games 1", "only five in a row"),
        ("play --o BOT --size 9 --line 4", "only five in a row"),
        ("audit BOT", "only five in a row"),
        ("arena BOT easy --size 15 --info rule=4", "only by rule 0"),
        ("arena BOT easy --size 15 --info max_node", "a key and a value"),
        ("arena hard easy --info max_node=1", "there is none"),
    ] {
        run_in(&folder, &arguments.replace("BOT", "'gomocup:touch started'"), "").fails_with(cause);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_class_of_engines_is_told_the_settings() {
    let folder = tempdir().unwrap();
    let text = format!("tee -a $0.log | '{BINARY}' gomocup --level expert");
    for student in ["ada", "ben"] {
        fs::write(folder.path().join(student), &text).unwrap();
    }
    fs::write(folder.path().join("openings"), "a1 a5 b1 b5 c1 c5 d1").unwrap();
    let flags = "--size 5 --openings openings --timeout 8 --info 'folder=a b'";
    run_in(&folder, &format!("arena --with gomocup:sh ada ben {flags}"), "").says("Ranking");
    let log = fs::read_to_string(folder.path().join("ben.log")).unwrap();
    assert!(log.contains("INFO timeout_turn 4000\r\nINFO folder a b\r\nBOARD\r\n"), "{log}");
}

#[test]
fn each_opening_is_played_with_both_marks() {
    let folder = tempdir().unwrap();
    let arena = |text: &str, flags: &str| {
        fs::write(folder.path().join("openings"), text).unwrap();
        run_in(&folder, &format!("arena hard expert --openings openings {flags}"), "")
    };
    // Whoever is to move wins at once: X in the first, and O in the other two.
    let openings = "\u{feff}1 4 2 5\r\n\r\n1 4 2 5 9\r\n4 1 5 2 9";
    for (flags, games) in [("--json", 3), ("--json --games 2", 6)] {
        let rows = arena(openings, flags).json();
        assert_eq!(rows.len(), 2);
        assert!(rows.iter().all(|row| row["games"] == games && row["x_wins"] == 1.0 / 3.0));
    }
    arena(openings, "").says("hard     50.0%");
    arena("b2", "").says("1 game a pairing");
    arena("b2\n\nh8", "").fails_with("line 3: move 1: \"h8\" is off the board");
    arena("1 4 2 5 3", "").fails_with("already over");
    arena("\n", "").fails_with("no opening");
}

#[test]
fn our_engine_wins_and_blocks_even_with_no_time() {
    // It has four in the top row, or its opponent has. They come in no order of play.
    let stones = "0,0,A;1,0,A;2,0,A;3,0,A;9,9,B;9,5,B;5,9,B;7,3,B";
    for (a, b) in [("1", "2"), ("2", "1")] {
        let stones = stones.replace('A', a).replace('B', b);
        assert_eq!(
            replies(&format!("START 20;INFO timeout_turn 0;BOARD;{stones};DONE")),
            ["OK", "4,0"]
        );
    }
    // These would each take hours if they were not kept to.
    for limit in ["time_left -5", "timeout_match 100", "max_node 100", "max_memory 26000000"] {
        let replies = replies(&format!("INFO timeout_turn 9999999;INFO {limit};START 15;TURN 7,7"));
        assert!(replies[1].starts_with(char::is_numeric), "{replies:?}");
    }
}

#[test]
fn our_engine_refuses_what_it_cannot_play_and_goes_on() {
    for (commands, expected) in [
        ("START 15;INFO rule 1;BEGIN;INFO rule 0;BEGIN", "OK ERROR 7,7"),
        ("INFO rule 4;START 15;BEGIN;TURN 1,1;BOARD;DONE", "OK ERROR ERROR ERROR"),
        (
            "START 21;START 4;START x;BEGIN;RESTART;RECTSTART 9,5;BEGIN",
            "ERROR ERROR ERROR ERROR ERROR OK 4,2",
        ),
        ("START 15;BEGIN;TURN 7,7;TURN 15,0;TURN;BEGIN", "OK 7,7 ERROR ERROR ERROR ERROR"),
        ("START 15;BOARD;1,1,3;DONE;BOARD;1,1,1;1,1,2;DONE;BOARD;;DONE", "OK ERROR ERROR 7,7"),
        (
            "start 15;;BEGIN;TAKEBACK 7,7;TAKEBACK 7,7;BEGIN;RESTART;BEGIN",
            "OK 7,7 OK ERROR 7,7 OK 7,7",
        ),
        ("START 15;BOARD;INFO timeout_turn 0;DONE;DONE", "OK 7,7 UNKNOWN"),
        ("START 15;INFO max_memory 1000;BEGIN", "OK ERROR"),
        ("SWAP;INFO colour red;ABOUT;END;ABOUT", "UNKNOWN name=\"tictactoe\","),
    ] {
        let replies = replies(commands);
        let words = replies.iter().filter_map(|reply| reply.split(' ').next());
        assert_eq!(Vec::from_iter(words).join(" "), expected, "{commands}");
    }
}

#[test]
fn under_a_name_for_piskvork_the_command_is_the_engine() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("pbrain-ours.exe");
    std::os::unix::fs::symlink(BINARY, &path).unwrap();
    assert_eq!(finish(piped(&mut std::process::Command::new(path)), b"START 20\n").out, "OK\n");
}
