//! What is particular to a JVM on Windows.

use std::path::Path;

use windows_sys::Win32::System::LibraryLoader::SetDllDirectoryW;

pub const PATH_LIST_SEPARATOR: &str = ";";

/// Direct3D finds no device on a desktop that is not shown.
pub const JVM_FLAGS: &[&str] = &["-Dsun.java2d.d3d=false"];

pub const SHORT_RUN_FLAGS: &[&str] = &[];

pub const JVM_LIBRARIES: &[&str] = &[r"bin\server\jvm.dll", r"bin\client\jvm.dll"];

pub const CACHE_FOLDERS: &[&str] = &[];

pub const HAS_PROC: bool = false;

/// The libraries that the JVM needs lie beside `java.exe`, where Windows looks only for that program.
#[allow(unsafe_code)]
pub fn prepare_to_load(library: &Path) {
    if let Some(beside_java) = library.ancestors().nth(2) {
        // SAFETY: the path ends with a zero, and outlives the call.
        unsafe { SetDllDirectoryW(super::wide(beside_java).as_ptr()) };
    }
}
