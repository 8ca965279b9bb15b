//! How another process was started. `sysinfo` asks in a way that Wine does not answer.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::ptr::null_mut;

use windows_sys::Wdk::System::Threading::{NtQueryInformationProcess, ProcessBasicInformation};
use windows_sys::Win32::System::Diagnostics::Debug::ReadProcessMemory;
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_BASIC_INFORMATION, PROCESS_QUERY_INFORMATION, PROCESS_VM_READ,
};

use super::job::owned;

pub fn command_line_of(process: u32) -> Vec<String> {
    line_of(process).map(|line| winsplit::split(&line)).unwrap_or_default()
}

fn line_of(id: u32) -> Option<String> {
    let mut about = PROCESS_BASIC_INFORMATION::default();
    let (place, size) = ((&raw mut about).cast(), size_of_val(&about) as u32);
    // SAFETY: the system writes no more than `size` bytes. Any bytes will do for what is read.
    unsafe {
        let process =
            owned(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, 0, id)).ok()?;
        let handle = process.as_raw_handle();
        NtQueryInformationProcess(handle, ProcessBasicInformation, place, size, null_mut());
        let parameters = read(&process, about.PebBaseAddress, 1)?[0].ProcessParameters;
        let line = read(&process, parameters, 1)?[0].CommandLine;
        Some(String::from_utf16_lossy(&read(&process, line.Buffer, usize::from(line.Length) / 2)?))
    }
}

/// Copies values out of that process's memory.
///
/// # Safety
/// Any bytes must be a valid `T`.
unsafe fn read<T: Clone + Default>(
    process: &OwnedHandle,
    address: *const T,
    count: usize,
) -> Option<Vec<T>> {
    let mut values = vec![T::default(); count];
    let (size, to) = (size_of_val(&values[..]), values.as_mut_ptr().cast::<c_void>());
    // SAFETY: the values have room for `size` bytes, and the system checks the address.
    let is_read =
        unsafe { ReadProcessMemory(process.as_raw_handle(), address.cast(), to, size, null_mut()) };
    (is_read != 0).then_some(values)
}
