/// What generated code and the `uigen` tool call. It is not for apps; the number changes if its contract must.
public enum _UIGen1 {}
