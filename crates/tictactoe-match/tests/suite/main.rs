//! Tests of the public API. They are one program, so that they are compiled and linked once.

mod advice;
mod choosing;
mod common;
mod controller;
#[cfg(feature = "flags")]
mod flags;
mod format;
mod jobs;
mod links;
mod playing;
mod recent;
mod releases;
mod replay;
mod rules;
mod saving;
mod setup;
mod versions;
