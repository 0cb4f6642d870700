//! `tictactoe play` and `replay`, through a pseudo-terminal.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::common::*;
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};
use tempfile::tempdir;

const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";

struct Terminal {
    child: Child,
    keyboard: File,
    screen: Receiver<Vec<u8>>,
    /// What the last key brought up, without escape codes, and up to the next prompt.
    shown: String,
}

impl Terminal {
    /// Starts the command with `state` as the user's state folder, and waits for its first prompt.
    fn start(arguments: &str, state: &Path, columns: u16) -> Terminal {
        let keyboard = File::from(openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
        grantpt(&keyboard).and_then(|()| unlockpt(&keyboard)).unwrap();
        let name = ptsname(&keyboard, []).unwrap().into_string().unwrap();
        let tty = File::options().read(true).write(true).open(name).unwrap();
        tcsetwinsize(&tty, Winsize { ws_row: 50, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();

        let mut command = command(arguments);
        command.env("XDG_STATE_HOME", state).env("TERM", "xterm");
        command.stdin(tty.try_clone().unwrap()).stdout(tty.try_clone().unwrap()).stderr(tty);
        let (sender, screen) = mpsc::channel();
        let (mut output, mut bytes) = (keyboard.try_clone().unwrap(), [0; 4096]);
        std::thread::spawn(move || {
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                _ = sender.send(bytes[..count].to_vec());
            }
        });
        let child = command.spawn().unwrap();
        let mut terminal = Terminal { child, keyboard, screen, shown: String::new() };
        terminal.wait_until(|shown| shown.contains('>'));
        terminal
    }

    #[track_caller]
    fn wait_until(&mut self, is_done: impl Fn(&str) -> bool) {
        let mut bytes = Vec::new();
        self.shown.clear();
        while !is_done(&self.shown) {
            let more = self.screen.recv_timeout(Duration::from_secs(120));
            bytes.extend(more.unwrap_or_else(|error| panic!("{error} after:\n{}", self.shown)));
            let text = String::from_utf8_lossy(&bytes);
            self.shown = anstream::adapter::strip_str(&text).to_string().replace('\r', "");
        }
    }

    /// Types a line, and waits for the next prompt.
    #[track_caller]
    fn enter(&mut self, keys: &str) -> &mut Terminal {
        write!(self.keyboard, "{keys}\r").unwrap();
        self.wait_until(|shown| {
            shown.rsplit_once('\n').is_some_and(|(_, last)| last.contains('>'))
        });
        self
    }

    /// Enters each of these, which are parted by commas.
    #[track_caller]
    fn enter_each(&mut self, lines: &str) -> &mut Terminal {
        lines.split(',').fold(self, |terminal, line| terminal.enter(line))
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Terminal {
        assert!(self.shown.contains(text), "no {text:?} in:\n{}", self.shown);
        self
    }

    fn end_with(&mut self, keys: &str) -> ExitStatus {
        write!(self.keyboard, "{keys}").unwrap();
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn lines_can_be_edited_recalled_and_typed_ahead() {
    let state = tempdir().unwrap();
    let mut game = Terminal::start("--o human", state.path(), 80);
    game.enter(&format!("2{LEFT}b")).shows(" 4 |(X)| 6 ");
    game.enter(UP).shows("b2 is taken");
    game.keyboard.write_all(b"\xff").unwrap();
    game.wait_until(|shown| shown.contains("Type help") && shown.contains('>'));
    game.keyboard.write_all(b"1\r2\r3\r").unwrap();
    game.wait_until(|shown| shown.contains(" O | X |(O)"));
}

#[test]
fn escape_by_itself_swallows_no_key() {
    let state = tempdir().unwrap();
    let mut game = Terminal::start("--o human", state.path(), 80);
    game.keyboard.write_all(b"\x1b").unwrap();
    // Nothing shows that it has been taken, so this pause is many times what it needs.
    std::thread::sleep(Duration::from_secs(2));
    game.enter("b2").shows(" 4 |(X)| 6 ");
}

#[test]
fn a_signal_at_the_prompt_leaves_the_terminal_as_it_was() {
    let state = tempdir().unwrap();
    for signal in [Signal::TERM, Signal::INT] {
        let arguments = format!("--o {}", bot(&[BINARY, "move", "--batch"]));
        let mut game = Terminal::start(&arguments, state.path(), 80);
        let is_raw = |game: &Terminal| {
            !tcgetattr(&game.keyboard).unwrap().local_modes.contains(LocalModes::ICANON)
        };
        assert!(is_raw(&game));
        // The line editor misses a SIGINT that comes before it waits for a key.
        while game.child.try_wait().unwrap().is_none() {
            kill_process(Pid::from_child(&game.child), signal).unwrap();
            std::thread::sleep(Duration::from_millis(200));
        }
        assert_eq!((game.child.wait().unwrap().code(), is_raw(&game)), (Some(130), false));
    }
}

#[test]
fn ctrl_d_leaves_and_ctrl_c_interrupts() {
    let state = tempdir().unwrap();
    assert!(Terminal::start("play", state.path(), 80).end_with("\x04").success());
    assert!(Terminal::start("", state.path(), 80).end_with("\x04").success());
    let status = Terminal::start("play", state.path(), 80).end_with("\x03");
    // It can only exit with 130 if the tests were started with that signal ignored.
    let signal = std::os::unix::process::ExitStatusExt::signal(&status);
    assert!(signal == Some(2) || status.code() == Some(130), "{status}");
}

#[test]
fn after_a_game_enter_or_y_plays_again_and_n_leaves() {
    let state = tempdir().unwrap();
    let mut game = Terminal::start("--o human", state.path(), 80);
    for again in ["", "Y"] {
        game.enter_each("1,4,2,5,3").shows("plays again").enter(again).shows(" 1 | 2 | 3 ");
    }
    game.enter_each("1,4,2,5,3").shows("Player X 3");
    assert!(game.end_with("n\r").success());
}

#[test]
fn the_questions_offer_boards_by_name_and_two_people_take_turns_to_start() {
    let state = tempdir().unwrap();
    let start = || Terminal::start("", state.path(), 80);
    start().shows("15x15, five in a row").enter("gomoku").shows("Opponent [medium]");
    start().enter("").shows("Opponent [hard]").enter_each(",,,o").shows("O (Computer) plays");
    start().enter_each(",7,new").shows("Computer (level 7)");
    start().enter("1").shows("no numbers").enter("2").shows("Board [classic]");
    start().enter_each("7x6,4,new").shows("(medium), on 7x6, 4 in a row");

    let mut game = start();
    game.enter_each("3,friend,Ada,Ben").shows("[alternate]").enter("").shows("X to move (Ada)");
    game.enter_each("1,4,2,5,3,").shows("O to move (Ben)");
}

#[test]
fn a_bare_start_offers_the_latest_match_finished_or_not() {
    let state = tempdir().unwrap();
    let start = |arguments: &str| Terminal::start(arguments, state.path(), 80);
    start("--o human --x-name Ada").enter_each("5,1").end_with("\x03");
    start("").enter("n").shows("Which board?").enter("new").shows(" 4 | 5 | 6 ");
    start("").enter("new").shows(" 4 | 5 | 6 ");
    start("").shows("Ada 0").enter("").shows("(O)| 2 | 3 ").enter_each("3,2,7").end_with("n\r");

    start("").shows("Ada 1").enter("").shows("Score: Ada 1").shows(" 4 | 5 | 6 ");
    let replay = finish(command("replay").env("XDG_STATE_HOME", state.path()), b"");
    assert_eq!(replay.says("X is Ada").results(), ["X wins at move 5."]);
}

#[test]
fn matches_lists_the_recent_ones_and_goes_on_with_one() {
    let state = tempdir().unwrap();
    let start = |arguments: &str| Terminal::start(arguments, state.path(), 120);
    start("--o human").enter("matches").shows("no recent match");
    start("--o human --x-name Ada").enter("5");
    let mut game = start("--o human --x-name Ben");
    game.enter_each("1,matches")
        .shows("1  Ben 0")
        .shows("1 game, played just now (this one)\n  2  Ada 0");
    game.enter("matches 3").shows("from 1 to 2");

    // The numbers stay as they were shown.
    start("--o human --x-name Cy").enter("9");
    game.enter("matches 2").shows("X is Ada").shows(" 4 |(X)| 6 ");
}

#[test]
fn a_match_is_deleted_only_after_a_yes() {
    let state = tempdir().unwrap();
    let mut game = Terminal::start("--o human --x-name Ada", state.path(), 120);
    game.enter_each("5,against easy,delete 1").shows("That is Ada 0").enter("").shows("stays");
    game.enter_each("delete 1,yes").shows("is deleted").enter("matches").shows("no recent match");
}

#[test]
fn the_questions_go_back_to_the_players_match_unless_it_was_just_declined() {
    let state = tempdir().unwrap();
    let start = || Terminal::start("", state.path(), 80);
    start().enter_each("3,friend,Ada,Ben,,1,4,2,5,3");
    start().enter_each("n,3,friend,Cat,Dan,");
    start().shows("Cat 0").enter_each("n,3,friend,Ada,Ben,").shows("Score: Ada 1").enter("5");
    start().shows("Ada 1").enter_each("n,3,friend,Ada,Ben,,score").shows("Score: Ada 0");

    // Who starts is no reason for another match.
    start().enter_each("n,3,friend,Cat,Dan,o").shows("O to move (Dan)");
    start().enter_each("n,3,friend,Ada,Ben,x").shows("Score: Ada 1");
}

#[test]
fn a_game_that_is_behind_says_so_and_draws_the_board() {
    let state = tempdir().unwrap();
    let mut first = Terminal::start("--o human", state.path(), 80);
    first.enter("5");
    let mut second = Terminal::start("", state.path(), 80);
    second.enter("");
    for (square, line) in [("1", "9"), ("2", "hint"), ("3", "new")] {
        first.enter(square);
        second.enter(line).shows("gone on elsewhere").shows(" 7 | 8 | 9 ");
    }
    second.enter("9").shows(" O | X | O ").shows(" 7 | 8 |(X)");
}

#[test]
fn a_pipe_and_a_match_with_a_program_remember_nothing() {
    let state = tempdir().unwrap();
    let against_a_program = format!("--o {}", bot(&[BINARY, "move", "--batch"]));
    Terminal::start(&against_a_program, state.path(), 80).enter("1").shows("plays b2");
    finish(command("--o human").env("XDG_STATE_HOME", state.path()), b"5\n").says("(X)");
    assert_eq!(fs::read_dir(&state).unwrap().count(), 0);
}

#[test]
fn a_damaged_or_unwritable_state_folder_never_stops_play() {
    let state = tempdir().unwrap();
    fs::create_dir(state.path().join("tictactoe")).unwrap();
    fs::write(state.path().join("tictactoe/match.toml"), b"\xff size = [").unwrap();
    let mut game = Terminal::start("", state.path(), 80);
    game.shows("match.toml").shows("Which board?").enter_each("new,5").shows("plays");
    game.enter("matches").shows("match.toml");

    let not_a_folder = state.path().join("tictactoe/match.toml");
    let mut game = Terminal::start("--o human", &not_a_folder, 80);
    game.enter("5").shows("warning: ").enter("1").shows("(O)");
    assert!(!game.shown.contains("warning"));
}

#[test]
fn messages_wrap_at_words() {
    let state = tempdir().unwrap();
    let mut game = Terminal::start("--o human", state.path(), 30);
    for line in ["help", "nonsense", "hint"] {
        let shown = game.enter(line).shown.clone();
        // The first line is the echo, and the last is the prompt.
        let message = shown.split_once('\n').unwrap().1;
        assert!(message.lines().all(|line| line.len() <= 30), "{shown}");
        let piped = run("--o human", line).out;
        let piped = piped.split_once(">\n").unwrap().1;
        assert!(message.split_whitespace().eq(piped.split_whitespace()), "{shown}");
    }
}

#[test]
fn a_wide_board_is_drawn_compactly_and_pastes_back() {
    let state = tempdir().unwrap();
    let mut game = Terminal::start("--o human --size 15", state.path(), 40);
    game.enter_each("h8,o15").shows("\n   a b c d").shows("\n 8 . . . . . . . X . ");
    let drawing = game.shown.split("\n\n").nth(1).unwrap();
    assert_eq!(drawing.lines().map(str::len).collect::<Vec<_>>(), [32; 16]);
    let pasted = &run("solve --json --time 0.001", drawing).json()[0]["board"];
    let rows = Vec::from_iter(pasted.as_str().unwrap().split('/'));
    assert_eq!((rows.len(), rows[7], rows[14]), (15, ".......X.......", "..............O"));

    Terminal::start("--o human --size 20", state.path(), 40).shows("warning: this board needs");
}

#[test]
fn a_replay_steps_both_ways() {
    let state = tempdir().unwrap();
    let mut replay = Terminal::start("replay --moves '1 4 2 5 3'", state.path(), 80);
    replay.enter_each(",").shows("2. O plays a2").enter("back").shows("1. X plays a1");
    replay.enter_each("b,b").shows("The start").enter_each(",,,,").shows("X wins at move 5");
    replay.enter("back").shows("4. O plays b2").enter("").shows("5. X plays c1");
    assert!(replay.end_with("\r").success());
    assert_eq!(fs::read_dir(&state).unwrap().count(), 0);
}
