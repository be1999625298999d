CREATE TABLE site (site_id int PRIMARY KEY, name text, town text, opened_year int, power_mw real, num_of_staff int);
CREATE TABLE rack (rack_id int PRIMARY KEY, site_id int REFERENCES site(site_id), label text, height int, cooling text, average_temp real);
CREATE TABLE tenant (tenant_id int PRIMARY KEY, name text, sector text, town text, monthly_fee real);
CREATE TABLE server (server_id int PRIMARY KEY, hostname text, rack_id int REFERENCES rack(rack_id), leased_to int REFERENCES tenant(tenant_id), cores int, ram_gb int, os text, is_online text);
INSERT INTO site VALUES (1,'Northvault','Leeds',2009,12.5,40),(2,'Coldharbour','Slough',2016,30,85),(3,'Greyfield','Leeds',2021,8,22);
INSERT INTO rack VALUES (1,1,'A12',42,'Air',24.5),(2,2,'B07',48,'Liquid',19.2),(3,2,'C03',42,'Air',26.1),(4,1,'D44',24,'Immersion',31);
INSERT INTO tenant VALUES (1,'Pennywhistle','Banking','York',9200),(2,'Zapfox','Gaming','Leeds',4100),(3,'Medlark','Health','Bath',2800);
INSERT INTO server VALUES (1,'heron',1,1,32,256,'Linux','T'),(2,'marten',2,2,64,512,'Windows','T'),(3,'stoat',2,1,16,64,'Linux','F'),(4,'webwren',3,2,8,32,'FreeBSD','T');

-- ? What is the name of the site with the earliest opened year?
-- ? Which site has been running the longest?
SELECT name FROM site ORDER BY opened_year LIMIT 1;

-- ? List the hostnames of servers leased to the tenant named Zapfox.
-- ? Which machines does Zapfox rent?
SELECT T1.hostname FROM server AS T1 JOIN tenant AS T2 ON T1.leased_to = T2.tenant_id WHERE T2.name = 'Zapfox';

-- ? For each os, show the number of servers.
-- ? List the operating systems and how many machines run each.
SELECT os, count(*) FROM server GROUP BY os;

-- ? Find the names of sites that have no racks.
-- ? Which sites are still without a single rack?
SELECT name FROM site WHERE site_id NOT IN (SELECT site_id FROM rack);

-- ? What is the total number of staff of the sites in Leeds?
-- ? How many people work at the Leeds sites altogether?
SELECT sum(num_of_staff) FROM site WHERE town = 'Leeds';

-- ? Give the names of tenants that lease both Linux servers and Windows servers.
-- ? Who rents a machine running Linux as well as one running Windows?
SELECT T1.name FROM tenant AS T1 JOIN server AS T2 ON T1.tenant_id = T2.leased_to WHERE T2.os = 'Linux' INTERSECT SELECT T1.name FROM tenant AS T1 JOIN server AS T2 ON T1.tenant_id = T2.leased_to WHERE T2.os = 'Windows';

-- ? Show the label and average temp of racks with Liquid cooling.
-- ? For liquid-cooled racks, tell me the label and how warm each runs on average.
SELECT label, average_temp FROM rack WHERE cooling = 'Liquid';

-- ? Count the servers in racks at the site named Coldharbour.
-- ? How many servers does Coldharbour house?
SELECT count(*) FROM server AS T1 JOIN rack AS T2 ON T1.rack_id = T2.rack_id JOIN site AS T3 ON T2.site_id = T3.site_id WHERE T3.name = 'Coldharbour';

-- ? Return the monthly fee, sector and name of every tenant.
-- ? What does each tenant pay a month, what industry is it in, and what is it called?
SELECT monthly_fee, sector, name FROM tenant;

-- ? Which rack ids hold servers with more than 70 cores in total?
-- ? Give the ids of racks whose servers add up to over 70 cores.
SELECT rack_id FROM server GROUP BY rack_id HAVING sum(cores) > 70;

-- ? Find the hostnames of servers whose ram is above the average.
-- ? Which servers have more memory than the average one?
SELECT hostname FROM server WHERE ram_gb > (SELECT avg(ram_gb) FROM server);

-- ? Which site has the most racks? Give its name and town.
-- ? What is the site with the largest number of racks called, and where is it?
SELECT T1.name, T1.town FROM site AS T1 JOIN rack AS T2 ON T1.site_id = T2.site_id GROUP BY T1.site_id ORDER BY count(*) DESC LIMIT 1;

-- ? How many servers are online and have at least 32 cores?
-- ? Count the online machines with 32 cores or more.
SELECT count(*) FROM server WHERE is_online = 'T' AND cores >= 32;

-- ? List the towns that have either a site or a tenant.
-- ? Put the site towns and the tenant towns together in one list.
SELECT town FROM site UNION SELECT town FROM tenant;

-- ? Show each server's hostname with the label of its rack.
-- ? What is every machine called, and what is the label on the rack it sits in?
SELECT T1.hostname, T2.label FROM server AS T1 JOIN rack AS T2 ON T1.rack_id = T2.rack_id;

-- ? What is the most common cooling among racks?
-- ? In which way are the largest number of racks cooled?
SELECT cooling FROM rack GROUP BY cooling ORDER BY count(*) DESC LIMIT 1;

-- ? What are the maximum cores and the average ram of servers?
-- ? Across all machines, give the top core count and the mean amount of memory.
SELECT max(cores), avg(ram_gb) FROM server;

-- ? Find the distinct names of sites holding servers of tenants in the Banking sector.
-- ? At which different sites do banking customers keep their machines?
SELECT DISTINCT T1.name FROM site AS T1 JOIN rack AS T2 ON T1.site_id = T2.site_id JOIN server AS T3 ON T2.rack_id = T3.rack_id JOIN tenant AS T4 ON T3.leased_to = T4.tenant_id WHERE T4.sector = 'Banking';

-- ? What is the average monthly fee of tenants that lease no server?
-- ? On average, how much do customers without any server pay a month?
SELECT avg(monthly_fee) FROM tenant WHERE tenant_id NOT IN (SELECT leased_to FROM server);

-- ? List rack labels in descending order of height.
-- ? Give the labels of the racks, tallest first.
SELECT label FROM rack ORDER BY height DESC;

-- ? Give the total power of sites opened after 2010 for each town.
-- ? Counting only sites newer than 2010, how many megawatts are there in all per town?
SELECT sum(power_mw), town FROM site WHERE opened_year > 2010 GROUP BY town;

-- ? Show the names of tenants with at least 2 servers.
-- ? Who leases two or more machines?
SELECT T1.name FROM tenant AS T1 JOIN server AS T2 ON T1.tenant_id = T2.leased_to GROUP BY T1.tenant_id HAVING count(*) >= 2;

-- ? Which rack ids have no Windows server?
-- ? List the ids of all racks other than those holding a Windows machine.
SELECT rack_id FROM rack EXCEPT SELECT rack_id FROM server WHERE os = 'Windows';

-- ? Which servers have a hostname containing web? Show hostname and os.
-- ? For machines with "web" in their name, give the name and what system they run.
SELECT hostname, os FROM server WHERE hostname LIKE '%web%';

-- ? What is the cooling of the rack that holds the server with the most ram?
-- ? How is the rack of the machine with the largest memory cooled?
SELECT T1.cooling FROM rack AS T1 JOIN server AS T2 ON T1.rack_id = T2.rack_id ORDER BY T2.ram_gb DESC LIMIT 1;

-- ? Find the names of tenants in the same town as the site Northvault.
-- ? Which customers are based where the Northvault site is?
SELECT name FROM tenant WHERE town = (SELECT town FROM site WHERE name = 'Northvault');

-- ? For each tenant sector, what is the total ram of the servers leased?
-- ? Show every customer industry with the amount of memory it rents overall.
SELECT T1.sector, sum(T2.ram_gb) FROM tenant AS T1 JOIN server AS T2 ON T1.tenant_id = T2.leased_to GROUP BY T1.sector;

-- ? List the town, power and name of all sites.
-- ? Location, megawatts and name for every site, please.
SELECT town, power_mw, name FROM site;

-- ? How many towns have more than 1 site?
-- ? Count the towns that are home to more than one site.
SELECT count(*) FROM (SELECT town FROM site GROUP BY town HAVING count(*) > 1);

-- ? Give the names of sites having racks with Air cooling but no racks with Liquid cooling.
-- ? Which sites cool some racks by air and none by liquid?
SELECT T1.name FROM site AS T1 JOIN rack AS T2 ON T1.site_id = T2.site_id WHERE T2.cooling = 'Air' EXCEPT SELECT T1.name FROM site AS T1 JOIN rack AS T2 ON T1.site_id = T2.site_id WHERE T2.cooling = 'Liquid';

-- ? Show each site id and the maximum height of its racks.
-- ? For every site id, how tall is the tallest rack?
SELECT site_id, max(height) FROM rack GROUP BY site_id;

-- ? Return the name and sector of the tenant that leases the server heron.
-- ? Who is renting heron, and what line of business are they in?
SELECT T1.name, T1.sector FROM tenant AS T1 JOIN server AS T2 ON T1.tenant_id = T2.leased_to WHERE T2.hostname = 'heron';
