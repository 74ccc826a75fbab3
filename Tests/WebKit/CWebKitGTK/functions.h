// The few functions of WebKitGTK 4.1 and its libraries that the tests call, so that they need no -dev package.
typedef void *Object;
typedef void (*Callback)(Object source, Object result, void *context);
typedef int (*ReplyCallback)(Object source, Object value, Object reply, void *context);
typedef struct {
  unsigned domain;
  int code;
  char *message;
} GError;

void g_free(void *memory);
Object g_object_ref(Object object);
void g_object_unref(Object object);
int g_main_context_iteration(Object context, int may_block);
unsigned long g_signal_connect_data(Object object, const char *signal, Callback callback, void *context, void *destroy, int flags);

void gtk_init(int *count, char ***arguments);
Object gtk_offscreen_window_new(void);
void gtk_container_add(Object container, Object widget);
void gtk_widget_show_all(Object widget);

char *jsc_value_to_string(Object value);
Object jsc_value_get_context(Object value);
Object jsc_value_new_undefined(Object context);
Object jsc_value_new_from_json(Object context, const char *json);
Object webkit_javascript_result_get_js_value(Object result);

Object webkit_user_script_new(const char *source, int top_frame_only, int time, void *allowed, void *blocked);
Object webkit_user_script_new_for_world(const char *source, int top_frame_only, int time, const char *world, void *allowed, void *blocked);
Object webkit_user_content_manager_new(void);
void webkit_user_content_manager_add_script(Object manager, Object script);
int webkit_user_content_manager_register_script_message_handler(Object manager, const char *name);
int webkit_user_content_manager_register_script_message_handler_in_world(Object manager, const char *name, const char *world);
int webkit_user_content_manager_register_script_message_handler_with_reply(Object manager, const char *name, const char *world);

Object webkit_script_message_reply_ref(Object reply);
void webkit_script_message_reply_return_value(Object reply, Object value);
void webkit_script_message_reply_return_error_message(Object reply, const char *message);

Object webkit_web_view_new_with_user_content_manager(Object manager);
void webkit_web_view_load_uri(Object view, const char *uri);
void webkit_web_view_terminate_web_process(Object view);
void webkit_web_view_evaluate_javascript(Object view, const char *script, long length, const char *world, const char *source_uri, Object cancellable, Callback callback, void *context);
Object webkit_web_view_evaluate_javascript_finish(Object view, Object result, GError **error);
