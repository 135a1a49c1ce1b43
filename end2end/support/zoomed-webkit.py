#!/usr/bin/env python3
"""A bare WebKit window for WebKitWebDriver, at the page zoom given: zoomed-webkit.py 1.25

WebDriver has no command for page zoom, and WebKit's own MiniBrowser has no flag for it.
"""

import sys
from ctypes import CDLL, CFUNCTYPE, c_double, c_void_p
from ctypes.util import find_library

webkit = CDLL(find_library("webkit2gtk-4.1") or find_library("webkit2gtk-4.0"))


def call(name, *arguments):
    function = getattr(webkit, name)
    function.restype = c_void_p
    return c_void_p(function(*arguments))


def connect(source, signal, handler):
    call("g_signal_connect_data", source, signal, handler, None, None, 0)


call("gtk_init", None, None)
context = call("webkit_web_context_new_ephemeral")
call("webkit_web_context_set_automation_allowed", context, 1)
view_type = call("webkit_web_view_get_type")
view = call("g_object_new", view_type, b"web-context", context, b"is-controlled-by-automation", 1, None)
call("webkit_web_view_set_zoom_level", view, c_double(float(sys.argv[1])))
window = call("gtk_window_new", 0)
call("gtk_window_set_default_size", window, 1280, 800)
call("gtk_container_add", window, view)
call("gtk_widget_show_all", window)
call("webkit_web_view_load_uri", view, b"about:blank")


@CFUNCTYPE(c_void_p)
def give_view():
    return view.value


@CFUNCTYPE(None, c_void_p, c_void_p)
def start_session(_context, session):
    info = call("webkit_application_info_new")
    call("webkit_automation_session_set_application_info", c_void_p(session), info)
    connect(c_void_p(session), b"create-web-view", give_view)


@CFUNCTYPE(None)
def close_window():
    call("gtk_widget_destroy", window)


connect(view, b"close", close_window)
connect(context, b"automation-started", start_session)
call("gtk_main")
