//! Tests of the public API. They are one program, so that they are compiled and linked once.

mod advice;
mod keeping;
mod playing;
mod saving;
