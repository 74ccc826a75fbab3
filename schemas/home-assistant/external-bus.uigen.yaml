# yaml-language-server: $schema=../uigen.schema.json
uigen: 1
module: HomeAssistant
doc: The external bus, on which Home Assistant's web frontend talks to the companion app around it.

types:
  AppFeatures:
    doc: What the app can do. The frontend takes a missing key for "no".
    fields:
      appVersion: string?
      hasSettingsScreen: bool?
      hasSidebar: bool?
      hasAssist: bool?
      hasAssistSettings: bool?
      hasBarCodeScanner: int?
      hasEntityAddTo: bool?
      hasExoPlayer: bool?
      canWriteTag: bool?
      canCommissionMatter: bool?
      canImportThreadCredentials: bool?
      canTransferThreadCredentialsToKeychain: bool?
      canSetupImprov: bool?
  EntityAction:
    doc: A place in the app, such as a widget, that an entity can be added to.
    fields:
      name: { type: string, doc: "What the user reads, in their language." }
      details: string?
      mdi_icon: { type: string, doc: "A Material Design icon, such as `mdi:watch`." }
      enabled: bool
      app_payload: { type: string, doc: "The app's own note, which comes back with `entity/add_to`." }
  HapticKind:
    doc: How a vibration feels.
    open: true
    enum: [success, warning, failure, light, medium, heavy, selection]
  BarCodeFormat:
    doc: The symbology of a scanned code.
    open: true
    enum: [aztec, codabar, code_39, code_93, code_128, data_matrix, ean_8, ean_13, itf, pdf417, qr_code, upc_a, upc_e, unknown]
  ImprovDevice:
    doc: A device that waits for Wi-Fi credentials over Improv.
    fields: { name: string }

x-command-errors: &commandErrors [unknown_command, not_ready]
x-sidebar-errors: &sidebarErrors [unknown_command, not_ready, not_allowed]

channels:
  ExternalBus:
    doc: Both sides number their messages. The app's are commands, and the frontend answers each of them.
    envelope:
      id: int
      success: { id: $id, type: result, success: true, result: $data }
      failure: { id: $id, type: result, success: false, error: { code: $code, message: $message } }
      web:
        request: { id: $id, type: $action, payload: $data }
        event: { id: $id, type: $action, payload: $data }
      native:
        request: { id: $id, type: command, command: $action, payload: $data }
    transport:
      ios: { post: externalBus, as: object, receive: externalBus }
      android: { post: externalApp.externalBus, receive: externalBus }

    requests:
      config/get:
        doc: The frontend's first message.
        result: AppFeatures
      entity/add_to/get_actions:
        data: { entity_id: string }
        result: { actions: list<EntityAction> }

      restart:
        doc: Reconnects the frontend to its server.
        from: native
        errors: *commandErrors
      navigate:
        from: native
        data:
          path: string
          options: { fields: { replace: "bool?", data: "any?" }, optional: true }
        errors: *commandErrors
      notifications/show: { from: native, errors: *commandErrors }
      sidebar/show:
        doc: Opens the frontend's sidebar. While a dialog is open, that is `not_allowed`.
        from: native
        errors: *sidebarErrors
      sidebar/toggle: { from: native, errors: *sidebarErrors }
      automation/editor/show:
        from: native
        data: { config: "map<any>?" }
        errors: *commandErrors
      kiosk_mode/set:
        from: native
        data: { enable: bool }
        errors: *commandErrors
      bar_code/scan_result:
        from: native
        data: { rawValue: string, format: BarCodeFormat }
        errors: *commandErrors
      bar_code/aborted:
        from: native
        data: { reason: { enum: [canceled, alternative_options] } }
        errors: *commandErrors
      improv/discovered_device: { from: native, data: ImprovDevice, errors: *commandErrors }
      improv/device_setup_done: { from: native, errors: *commandErrors }

    events:
      connection-status:
        doc: The frontend's link to its server has changed.
        data: { event: { enum: [connected, disconnected, auth-invalid] } }
      theme-update: ~
      haptic: { data: { hapticType: HapticKind } }
      focus_element: { data: { element_id: string } }
      config_screen/show: { doc: Opens the app's own settings. }
      sidebar/show: { doc: Opens the app's own sidebar., name: appSidebarShow }
      assist/show:
        data:
          pipeline_id: { type: "string?", doc: "A pipeline's id, `preferred` or `last_used`." }
          start_listening: bool?
      assist/settings: ~
      entity/add_to: { data: { entity_id: string, app_payload: string } }
      tag/write: { data: { tag: string, name: nullable<string> } }
      bar_code/scan:
        doc: Opens the scanner. The outcome comes as the command `bar_code/scan_result` or `bar_code/aborted`.
        data: { title: string, description: string, alternative_option_label: "string?" }
      bar_code/notify: { data: { message: string } }
      bar_code/close: ~
      exoplayer/play_hls: { data: { url: { type: string, sensitive: true }, muted: bool } }
      exoplayer/resize: { data: { left: double, top: double, right: double, bottom: double } }
      exoplayer/stop: ~
      improv/scan: ~
      improv/configure_device: ImprovDevice
      matter/commission:
        data:
          mac_extended_address: nullable<string>?
          extended_pan_id: nullable<string>?
          border_agent_id: nullable<string>?
          active_operational_dataset: { type: "nullable<string>?", sensitive: true }
      thread/import_credentials: ~
      thread/store_in_platform_keychain:
        data:
          mac_extended_address: nullable<string>
          extended_pan_id: string
          border_agent_id: nullable<string>
          active_operational_dataset: { type: string, sensitive: true }
