pub fn run(_: crate::play::Launch) -> Result<(), String> {
    Err("this build has only the terminal commands".into())
}
