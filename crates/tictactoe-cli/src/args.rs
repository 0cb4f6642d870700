//! The commands. Each one's flags are in its own file.

use std::ffi::OsString;
use std::path::Path;

use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{arena, audit, choose, play, replay, solve};

#[derive(Debug, Parser)]
#[command(name = "tictactoe", version, args_conflicts_with_subcommands = true)]
#[command(about = "Tic-tac-toe on any board up to 20x20. With no command, it plays.")]
#[command(after_help = "Example:\n  tictactoe --o impossible")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: play::Args,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play a match against the computer, a friend or your own bot
    #[command(after_help = "Example:\n  tictactoe play --o expert --size 15 --x-name Ada")]
    Play(Box<play::Args>),
    /// Print the computer's move for a board
    #[command(after_help = "Example:\n  tictactoe move X../.O./..X --all")]
    Move(choose::Args),
    /// Find who wins a position with best play
    #[command(after_help = "Example:\n  tictactoe solve --size 5 --line 4 --each")]
    Solve(solve::Args),
    /// Step through games, and mark their mistakes
    #[command(after_help = "Example:\n  tictactoe replay --moves \"1 5 9 3 7 4 8\"")]
    Replay(replay::Args),
    /// Check bots in every position, on a board of up to 16 squares
    #[command(
        after_help = "Example:\n  tictactoe audit --with cs50 class/*/tictactoe.py --require optimal"
    )]
    Audit(audit::Args),
    /// Play bots against each other
    #[command(after_help = "Example:\n  tictactoe arena hard expert --size 9 --games 1000")]
    Arena(arena::Args),
    /// Print a script that completes these commands in a shell
    #[command(after_help = "Example:\n  source <(tictactoe completions bash)")]
    Completions {
        /// The shell to write it for
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

/// A pattern such as `*/bot.py` may find `-ada/bot.py`, and clap would refuse the whole class for
/// that unknown flag. So for a command that takes bots, such a file becomes `./-ada/bot.py`.
pub fn with_dashed_files_marked(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let cli = Cli::command();
    let name = arguments.get(1).filter(|&name| name == "audit" || name == "arena");
    let Some(command) = name.and_then(|name| cli.find_subcommand(name)) else { return arguments };
    let mut flags = vec!["-h".to_owned(), "--help".to_owned()];
    flags.extend(command.get_arguments().filter_map(|arg| Some(format!("--{}", arg.get_long()?))));

    for argument in arguments.iter_mut().take_while(|argument| *argument != "--") {
        let text = argument.to_string_lossy().into_owned();
        let is_there = Path::new(argument).symlink_metadata().is_ok();
        if text.starts_with('-') && !flags.contains(&text) && is_there {
            *argument = Path::new(".").join(&argument).into();
        }
    }
    arguments
}
