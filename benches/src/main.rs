//! Prints the tables of `docs/performance.md`.

mod tables;

use clap::{Parser, ValueEnum};
use tables::{library, referee, solver};

#[derive(Parser)]
struct Args {
    /// The tables to print [default: all but long-solves, and engine if one is named]
    tables: Vec<Table>,
    #[command(flatten)]
    referee: referee::Args,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Table {
    Rules,
    Moves,
    Solver,
    Audit,
    Strength,
    Engine,
    LongSolves,
}

fn main() {
    let Args { mut tables, referee } = Args::parse();
    if tables.is_empty() {
        tables = vec![Table::Rules, Table::Moves, Table::Solver, Table::Audit, Table::Strength];
        tables.extend(referee.engine.is_some().then_some(Table::Engine));
    }
    for table in tables {
        println!("\n## {table:?}\n");
        match table {
            Table::Rules => library::rules(),
            Table::Moves => library::moves(),
            Table::Solver => solver::quick(),
            Table::Audit => library::audit(),
            Table::Strength => library::strength(),
            Table::Engine => referee::run(&referee),
            Table::LongSolves => solver::long(),
        }
    }
}
