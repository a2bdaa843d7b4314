//! The `pivotbot` program.

fn main() -> std::process::ExitCode {
    pivotbot::run_program()
}
