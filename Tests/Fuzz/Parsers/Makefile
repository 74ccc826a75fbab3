# Builds the fuzz targets outside the package graph. Run it from the root, through `make fuzz-parsers`.
# A module's interface is emitted ahead of its code, so that all modules compile at once.
OUT := .build/fuzz
GENERATORS := SwiftGen KotlinGen JavaScriptGen JSONSchemaGen
MODULES := Runtime Core LibC Diagnostics Reports SchemaModel CodeGen $(GENERATORS) YAMLWriter LogCheck Import
TARGETS := $(wildcard Tests/Fuzz/Parsers/*.swift)
SWIFTC := swiftc -swift-version 6 -package-name uigen -parse-as-library -whole-module-optimization \
	-I $(OUT) -I Sources/CYAML $(addprefix -Xcc ,$(shell pkg-config --cflags yaml-0.1))
INSTRUMENTED := -Osize -gline-tables-only -sanitize=fuzzer,address

FOLDER_Runtime := UIGenRuntime
FOLDER_CodeGen := CodeGen/Common
$(foreach name,$(GENERATORS),$(eval FOLDER_$(name) := CodeGen/$(name:Gen=)))
sources = $(shell find -L Sources/$(or $(FOLDER_$(1)),$(1)) -name '*.swift' | sort)
interfaces = $(1:%=$(OUT)/UIGen%.swiftmodule)
IMPORTS_Core := LibC
IMPORTS_Reports := Diagnostics
IMPORTS_SchemaModel := Core LibC Diagnostics
IMPORTS_CodeGen := $(IMPORTS_SchemaModel) SchemaModel
$(foreach name,$(GENERATORS),$(eval IMPORTS_$(name) := $(IMPORTS_CodeGen) CodeGen))
IMPORTS_YAMLWriter := $(IMPORTS_CodeGen)
IMPORTS_Import := $(IMPORTS_CodeGen) YAMLWriter
IMPORTS_LogCheck := $(IMPORTS_CodeGen)
# The parsers of types and of patterns are internal.
FLAGS_SchemaModel := -enable-testing

$(OUT)/fuzz-parsers: $(MODULES:%=$(OUT)/UIGen%.o) $(OUT)/Targets.o
	@swiftc -sanitize=fuzzer,address -use-ld=lld $^ $(shell pkg-config --libs yaml-0.1) -o $@

$(OUT)/Targets.o: $(TARGETS) $(call interfaces,$(MODULES))
	@$(SWIFTC) $(INSTRUMENTED) -module-name Targets -c $(TARGETS) -o $@

.PHONY: typecheck
typecheck: $(call interfaces,$(MODULES))
	@echo "Type-checking the fuzz targets" && $(SWIFTC) -warnings-as-errors -module-name Targets -typecheck $(TARGETS)

.SECONDARY:
.SECONDEXPANSION:
$(OUT)/UIGen%.swiftmodule: $$(call sources,$$*) $$(call interfaces,$$(IMPORTS_$$*))
	@mkdir -p $(OUT)
	@$(SWIFTC) $(FLAGS_$*) -module-name UIGen$* -emit-module $(filter %.swift,$^) -o $@ \
		-Xfrontend -experimental-skip-non-inlinable-function-bodies-without-types

$(OUT)/UIGen%.o: $$(call sources,$$*) $$(call interfaces,$$(IMPORTS_$$*))
	@echo "Instrumenting UIGen$*" && mkdir -p $(OUT)
	@$(SWIFTC) $(FLAGS_$*) $(INSTRUMENTED) -module-name UIGen$* -c $(filter %.swift,$^) -o $@
