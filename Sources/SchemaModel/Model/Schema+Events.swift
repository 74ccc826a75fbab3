extension Schema {
  package subscript(reference: EventReference) -> Entry { self[reference.component].events[reference.event] }

  package func events(of component: ComponentID) -> [EventReference] {
    self[component].events.indices.map { EventReference(component: component, event: $0) }
  }
}
