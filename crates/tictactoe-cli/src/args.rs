//! The commands. Each one's flags are in its own file.

use clap::{Parser, Subcommand};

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
