package dev.labarcade.system.limits;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.labarcade.system.Refusal;
import org.junit.jupiter.api.Test;

class PlacesTest {

    private final Places places = new Places("downloads", 3, 2);

    @Test
    void anAddressHasItsShareAndAllTogetherTheCount() {
        places.take("school");
        Places.Place second = places.take("school");
        assertThatThrownBy(() -> places.take("school")).hasMessageStartingWith("Too many downloads are under way");
        places.take("home");
        assertThatThrownBy(() -> places.take("library")).isInstanceOf(Refusal.class);

        second.close();

        places.take("library");
        assertThatThrownBy(() -> places.take("school")).isInstanceOf(Refusal.class);
    }
}
