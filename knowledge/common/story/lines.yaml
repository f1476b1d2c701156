test_passed: {fr: "{actor:The} réussit son test.", en: "{actor:The} passes the test."}
test_failed: {fr: "{actor:The} rate son test.", en: "{actor:The} fails the test."}
