//! How the system names files, programs and variables.

use std::path::{Path, PathBuf};

use luthier_model::separators::with_slashes;

pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name.eq_ignore_ascii_case("AppData")
}

/// As in a shell, `run` may be `run.bat`, and is so even beside a script for Linux with that name.
pub fn program_at(path: PathBuf) -> PathBuf {
    let with_ending = |ending| {
        let mut name = path.clone().into_os_string();
        name.push(ending);
        PathBuf::from(name)
    };
    let mut programs = [".com", ".exe", ".bat", ".cmd"].into_iter().map(with_ending);
    programs.find(|program| program.is_file()).unwrap_or(path)
}

pub fn folders_with_programs(java_home: &Path, directory: &Path) -> Vec<PathBuf> {
    let windows = std::env::var_os("SystemRoot").map(PathBuf::from).unwrap_or_default();
    vec![java_home.join("bin"), directory.to_owned(), windows.join("System32"), windows]
}

/// A drive follows a slash, as in `/C:/app`. A server follows two, or four.
pub fn path_in_a_url(path: &str) -> PathBuf {
    let rest = path.trim_start_matches('/');
    let start = match rest.as_bytes() {
        [_, b':', ..] => "",
        _ if path.starts_with("//") => "//",
        _ => "/",
    };
    format!("{start}{rest}").replace('/', r"\").into()
}

pub fn variable_name(name: &str) -> String {
    name.to_uppercase()
}

/// With either separator, in either case, and with or without its drive.
pub fn pattern_of_a_folder(folder: &Path) -> String {
    let path = with_slashes(folder);
    let (drive, rest) = path.split_at(path.find(':').map_or(0, |colon| colon + 1));
    let rest = regex_lite::escape(rest.trim_end_matches('/')).replace('/', r"[/\\]");
    format!("(?i:(?:{drive})?{rest})")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_may_name_a_drive_or_a_server() {
        for (url, path) in [
            ("/C:/app/a.jar", r"C:\app\a.jar"),
            ("///C:/a.jar", r"C:\a.jar"),
            ("//server/apps/a.jar", r"\\server\apps\a.jar"),
            ("////server/apps/a.jar", r"\\server\apps\a.jar"),
        ] {
            assert_eq!(path_in_a_url(url).as_os_str(), path);
        }
    }

    #[test]
    fn a_batch_file_comes_before_a_script_with_no_ending() {
        let folder = tempfile::tempdir().unwrap();
        let [script, batch] = ["run-1.0", "run-1.0.bat"].map(|name| folder.path().join(name));
        [&script, &batch].iter().for_each(|file| std::fs::write(file, "").unwrap());
        assert_eq!(program_at(script), batch);
    }
}
