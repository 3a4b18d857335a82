fn main() -> std::process::ExitCode {
    derelict::run()
}
