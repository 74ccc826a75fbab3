import UIGenDiagnostics

/// `as` and `nullable`, which depend on what aliases stand for.
extension Draft {
  /// Gives each field its type with its form. Aliases have had theirs as they were resolved.
  func applyForms() {
    for ruled in ruledFields where ruled.field.rules?.formedType == nil { applyForm(to: ruled.field) }
  }

  /// The aliases that the field names must be resolved.
  func applyForm(to field: Field) {
    guard let rules = field.rules, let form = rules.form else { return }
    let declared = field.declaredType
    rules.formedType = declared
    guard !isBroken(declared.innermost) else { return }
    guard let scalar = form.scalar else {
      let resolved = schema.resolve(declared)
      // A name is kept for the code, unless it is an alias that takes null: that `null` stands outside the text.
      let core = declared.withoutNull
      let content: TypeExpression =
        schema.resolve(core).takesNull
        ? .embedded(resolved.base, constraints: resolved.constraints.narrowed(by: rules.constraints))
        : .embedded(core, constraints: rules.constraints)
      rules.formedType = content.takingNull(as: resolved)
      rules.isSensitive = rules.isSensitive || resolved.isSensitive
      return
    }
    let date = schema.resolve(declared.innermost)
    guard case .scalar(let own) = date.base, own.isDate else {
      faults.add(
        .invalidValue, "'as: \(form.rawValue)' is for a date, not for \(quoted(schema.spell(declared)))",
        at: rules.formLocation ?? field.typeLocation, hint: "any other type takes only 'as: json'")
      return
    }
    rules.formedType = declared.replacingCore(with: scalar, resolving: schema.resolve)
    rules.isSensitive = rules.isSensitive || date.isSensitive
  }

  mutating func noteNullables(in type: TypeExpression, at location: SourceLocation) {
    switch type {
    case .nullable(let inner):
      nullables.append(TypeUse(type: inner, location: location))
      noteNullables(in: inner, at: location)
    case .optional(let inner), .embedded(let inner, _), .list(let inner), .map(let inner):
      noteNullables(in: inner, at: location)
    case .scalar, .any, .message, .node, .attributes, .named: break
    }
  }

  func checkNullables() {
    for use in nullables where schema.resolve(use.type).takesNull {
      let resolved = schema.resolve(use.type)
      let mended = TypeExpression.nullable(resolved.base)
      faults.add(
        .invalidType, "'nullable' can't hold \(quoted(schema.spell(use.type))), which takes null already",
        at: use.location,
        hint: isBroken(use.type)
          ? nil : "write \(quoted(schema.spell(resolved.isOptional ? .optional(mended) : mended)))")
    }
  }
}

extension TypeExpression {
  fileprivate var withoutNull: TypeExpression {
    switch self {
    case .optional(let inner), .nullable(let inner): inner.withoutNull
    case .scalar, .any, .message, .node, .attributes, .embedded, .list, .map, .named: self
    }
  }

  fileprivate func takingNull(as type: ResolvedType) -> TypeExpression {
    let nullable = type.isNullable ? .nullable(self) : self
    return type.isOptional ? .optional(nullable) : nullable
  }

  /// The same lists and maps around a scalar, which takes `null` wherever what it replaces does.
  fileprivate func replacingCore(with scalar: Scalar, resolving resolve: (TypeExpression) -> ResolvedType)
    -> TypeExpression
  {
    let core: TypeExpression =
      switch withoutNull {
      case .list(let element): .list(element.replacingCore(with: scalar, resolving: resolve))
      case .map(let value): .map(value.replacingCore(with: scalar, resolving: resolve))
      default: .scalar(scalar)
      }
    return core.takingNull(as: resolve(self))
  }
}
